<!-- @component Has the draft dealt or checked, shows how hard it is, and publishes it. -->
<script lang="ts">
  import type { CheckedBoard } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { puzzlePath } from '../../shared/routes';
  import Share from '../../shared/sharing/Share.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words as tileWords } from '../messages';
  import Slider from '../Slider.svelte';
  import { theme } from '../themes/theme.svelte';
  import { custom } from './api';
  import type { Editing } from './editing.svelte';
  import { BLANK } from './layout';
  import { explainSolver, words } from './messages';

  let { editing, onclose }: { editing: Editing; onclose: () => void } = $props();

  const { draft, tiles, limits } = $derived(editing);
  const mostKinds = $derived(Math.min(limits.kinds, tiles.length / 3));
  const kinds = $derived(Math.min(editing.kindsToDeal, mostKinds));
  const countOf = (kind: number) => tiles.filter((tile) => tile.kind === kind).length;
  const blanks = $derived(countOf(BLANK));
  const uneven = $derived([...Array(limits.kinds).keys()].filter((kind) => countOf(kind) % 3));

  let busy = $state(false);
  let failure = $state.raw<unknown>(null);
  let checked = $state.raw<CheckedBoard>();
  const grade = $derived(checked?.tiles === tiles ? checked : null);

  function difficulty({ wins, plays }: CheckedBoard) {
    const share = wins / plays;
    if (share >= 0.9) return 'easy';
    if (share >= 0.5) return 'medium';
    return share >= 0.1 ? 'hard' : 'veryHard';
  }

  /** The answer is dropped if the draft has changed while it was awaited. */
  async function ask<T>(request: Promise<T>, use: (answer: T) => void) {
    const asked = tiles;
    busy = true;
    failure = null;
    try {
      const answer = await request;
      if (editing.tiles === asked) use(answer);
    } catch (error) {
      failure = error;
    }
    busy = false;
  }

  const deal = () =>
    ask(custom.check(tiles, kinds), (answer) => {
      editing.replace(answer.tiles);
      checked = answer;
    });
  const check = () => ask(custom.check(tiles), (answer) => (checked = { ...answer, tiles }));
  const publish = () => ask(custom.publish(tiles), ({ id }) => draft.amend({ ...draft.now, published: id }));
</script>

<Dialog title={draft.now.published ? tileWords().challenge : words().finish} {onclose}>
  {#if draft.now.published}
    <Share path={puzzlePath(draft.now.published)} lines={[words().challenge]} primary />
    <a class="button" href={puzzlePath(draft.now.published)} onclick={router.link}>{tileWords().play}</a>
    <button class="button" onclick={() => draft.change({ tiles, large: draft.now.large })}>{words().another}</button>
    <p class="soft">{words().lasts(limits.keep_days, limits.keep_newest)}</p>
  {:else if tiles.length % 3}
    <p>{words().notInThrees(tiles.length, tiles.length % 3)}</p>
    <button class="button primary" onclick={onclose}>{words().back}</button>
  {:else}
    <Slider
      label={tileWords().kinds}
      min={1}
      max={mostKinds}
      bind:value={() => kinds, (value) => (editing.kindsToDeal = value)}
    />
    <div class="row wrapping">
      <button class={['button grow', { primary: blanks }]} aria-disabled={busy} onclick={() => busy || deal()}>
        {blanks ? words().deal : words().dealAgain}
      </button>
      {#if !blanks && !uneven.length}
        <button class={['button grow', { primary: !grade }]} aria-disabled={busy} onclick={() => busy || check()}>
          {words().check}
        </button>
      {/if}
    </div>
    <div class="verdict" role="status">
      {#if busy}
        <p class="soft">{words().solving}</p>
      {:else if failure}
        <p class="warning">{explainSolver(failure)}</p>
      {:else if grade}
        <strong class="heading">{words().difficulty[difficulty(grade)]}</strong>
        <p class="soft">{words().grade(grade.wins, grade.plays)}</p>
      {:else if !blanks && uneven.length}
        <p class="warning">{words().uneven(uneven.map((kind) => `${theme.nameOf(kind)} × ${countOf(kind)}`))}</p>
      {:else}
        <p class="soft">{blanks < tiles.length ? words().dealReplaces(blanks) : words().dealHelp}</p>
      {/if}
    </div>
    <button class="button primary" disabled={!grade || busy} onclick={publish}>
      <Icon name="share" />{words().publish}
    </button>
  {/if}
</Dialog>

<style>
  .verdict {
    display: grid;
    flex: none;
    place-content: center;
    min-height: 7.5rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    text-align: center;
  }

  .button.grow {
    padding: 0 var(--space-2);
  }
</style>
