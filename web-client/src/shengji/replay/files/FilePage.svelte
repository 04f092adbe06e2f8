<!-- @component Opens a file of records, which is picked or dropped. -->
<script lang="ts">
  import { t } from '../../../i18n/language.svelte';
  import { entryState } from '../../../shared/router.svelte';
  import FormPage from '../../../shared/ui/FormPage.svelte';
  import Icon from '../../../shared/ui/Icon.svelte';
  import Page from '../../../shared/ui/Page.svelte';
  import { tryoutOrigin } from '../../tryout/origin';
  import { momentIn, type Moment } from '../address';
  import { errorText } from '../captions';
  import type { Replay } from '../frames';
  import { words } from '../messages';
  import { RecordError } from '../record-error';
  import Viewer from '../Viewer.svelte';
  import HandList, { PAGE_SIZE } from './HandList.svelte';
  import { entriesIn, MOST_HANDS, MOST_MEGABYTES, read, textOf, type Entry } from './reader';

  let list = $state.raw<{ name: string; entries: Entry[] }>();
  let page = $state(1);
  let shown = $state.raw<Replay>();
  /** The moment to open `shown` at, if the player comes back to it from a tryout. */
  let opened = $state.raw<Moment>();
  /** A function, so that it follows a change of language. */
  let problem = $state.raw<() => string>();
  let reading = $state.raw<File>();
  let dragging = $state(false);
  let picker: HTMLInputElement;

  const tooLarge = () => words().file.tooLarge(MOST_MEGABYTES, MOST_HANDS);

  reopenTried();

  /** An address with a moment in it stands for the hand of the latest tryout, which this browser has kept. */
  function reopenTried() {
    const record = location.search && tryoutOrigin.get()?.record;
    const [hand] = record ? entriesIn(JSON.stringify(record)).map(read) : [];
    if (!hand || hand instanceof RecordError) return;
    history.replaceState({ ...entryState(), hand: true }, '');
    shown = hand;
    opened = momentIn(location.search, hand.record.names.length);
  }

  /** A hand gets a history entry, so that the browser's Back leads to the list. */
  function show(replay: Replay) {
    if (!entryState().hand) history.pushState({ hand: true }, '');
    shown = replay;
    opened = undefined;
  }

  function onpopstate() {
    if (!entryState().hand) shown = undefined;
  }

  function offer(name: string, entries: Entry[]) {
    if (entries.length > MOST_HANDS) return (problem = tooLarge);
    const hands = entries.slice(0, PAGE_SIZE).map(read);
    const [first] = hands;
    if (!first) problem = () => words().file.empty;
    else if (
      first instanceof RecordError &&
      entries.length === hands.length &&
      hands.every((hand) => hand instanceof RecordError)
    )
      problem = () => errorText(first);
    else if (entries.length === 1 && !(first instanceof RecordError)) show(first);
    else [list, page] = [{ name, entries }, 1];
  }

  async function open(file: File | undefined) {
    if (!file) return;
    list = shown = problem = reading = undefined;
    if (file.size > MOST_MEGABYTES * 2 ** 20) return (problem = tooLarge);
    reading = file;
    const bytes = await file.arrayBuffer().catch(() => null);
    if (reading !== file) return;
    reading = undefined;
    if (bytes) offer(file.name, entriesIn(textOf(new Uint8Array(bytes))));
    else problem = () => words().file.unreadable;
  }

  function onchange() {
    void open(picker.files?.[0]);
    // Otherwise the same file couldn't be picked again after it is corrected.
    picker.value = '';
  }

  function ondragover(event: DragEvent) {
    event.preventDefault();
    dragging = true;
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    dragging = false;
    void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (dragging = false)} {onpopstate} />

<input type="file" hidden bind:this={picker} {onchange} />
{#if dragging}<div class="target"></div>{/if}
{#if shown}
  {#key shown}<Viewer replay={shown} {opened} onback={() => history.back()} />{/key}
{:else if list}
  <Page><HandList {...list} bind:page onchoose={show} onanother={() => picker.click()} /></Page>
{:else}
  <FormPage title={words().file.title} cards={['S5', 'H0', 'CK']}>
    <p class="soft">{words().file.help(MOST_MEGABYTES)}</p>
    {#if problem}<p class="warning" role="alert">{problem()}</p>{/if}
    <button class="button primary" onclick={() => picker.click()}>
      <Icon name="eject" />{reading ? t.common.loading : words().file.choose}
    </button>
  </FormPage>
{/if}

<style>
  .target {
    position: fixed;
    inset: var(--space-2);
    z-index: 20;
    border: 3px dashed var(--accent);
    border-radius: var(--radius-large);
    pointer-events: none;
  }
</style>
