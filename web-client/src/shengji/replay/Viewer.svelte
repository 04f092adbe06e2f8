<!-- @component The replay of one hand. On a small screen, the tools and the coach open in dialogs. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import RoomCreator from '../room/RoomCreator.svelte';
  import type { Moment } from './address';
  import Caption from './Caption.svelte';
  import { gameName, nameAt } from './captions';
  import { Coach } from './coach/coach.svelte';
  import CoachButton from './coach/CoachButton.svelte';
  import Findings from './coach/Findings.svelte';
  import type { AnyRemark } from './coach/remarks';
  import { decisionAt, eventAfter, type Replay } from './frames';
  import { handleKey } from './keys';
  import { words } from './messages';
  import { Playback } from './playback.svelte';
  import PlaybackButtons from './PlaybackButtons.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Timeline from './Timeline.svelte';
  import Tools from './Tools.svelte';
  import TopBar from './TopBar.svelte';
  import TryButton from './TryButton.svelte';
  import { createTryout } from './tryout';

  interface Props {
    replay: Replay;
    /** The record's id, if the server has it. */
    id?: string;
    opened?: Moment;
    onmoment?: (moment: Moment) => () => void;
    onback: () => void;
  }

  let { replay, id, opened = { seat: 0, step: 0, reviewed: null }, onmoment, onback }: Props = $props();

  const first = untrack(() => opened);
  const playback = untrack(() => new Playback(replay, first.step));
  const coach = untrack(() => new Coach(replay.record, id));
  const wide = new MediaQuery('(min-width: 1000px) and (min-height: 600px)');
  const tall = new MediaQuery('(min-height: 700px)');
  const explainsInDock = $derived(wide.current || (tall.current && !isTextLarge()));
  let seat = $state(first.seat);
  // If the link names a step, the coach's dialog stays closed, so that the step can be seen.
  let sheet = $state<'menu' | 'coach' | null>(first.reviewed !== null && !first.step ? 'coach' : null);
  const moment = $derived({ seat, step: playback.step, reviewed: coach.seat });
  /** One step can have several remarks, and then the one that was last jumped to is shown. */
  let jumpedTo = $state.raw<AnyRemark>();
  let creator: RoomCreator;
  const remarksHere = $derived(coach.remarks.filter(({ event }) => decisionAt(replay, event).step === playback.step));
  const remark = $derived(remarksHere.find((each) => each === jumpedTo) ?? remarksHere[0]);
  const startEvent = $derived(remark?.event ?? eventAfter(replay, playback.step));
  const frame = $derived(remark ? decisionAt(replay, remark.event).frame : playback.frame);
  const next = $derived(remark ? coach.seat : replay.frames[playback.step + 1]?.seat);
  const title = $derived(`${gameName(replay.record.game)} · ${t.result.handNo(replay.number)}`);
  const coachTitle = $derived(words().coach.titleFor(nameAt(replay, coach.seat ?? seat)));
  const onclose = () => (sheet = null);

  if (first.reviewed !== null) coach.ask(first.reviewed);
  $effect(() => onmoment?.(moment));
  onDestroy(() => {
    playback.pause();
    coach.dismiss();
  });

  const turnTo = (other: Seat) => (seat = other);

  function jump(to: AnyRemark) {
    jumpedTo = to;
    playback.go(decisionAt(replay, to.event).step);
    sheet = null;
  }

  /** A remark is tried in the seat that it is about, and any other moment in the seat that is looked from. */
  function tryFromHere() {
    if (startEvent === undefined) return;
    playback.pause();
    const wanted = { seat: remark ? (coach.seat ?? seat) : seat, event: startEvent };
    const from = moment;
    void creator.open((token, passphrase) => createTryout(token, { ...wanted, passphrase }, replay, id, from));
  }

  function tryRemark(tried: AnyRemark) {
    jump(tried);
    tryFromHere();
  }

  function open(which: typeof sheet) {
    playback.pause();
    sheet = which;
    if (which === 'coach' && !coach.asked) coach.ask(seat);
  }
</script>

<svelte:window onkeydown={(event) => handleKey(playback, event)} />

{#snippet tools()}<Tools {replay} {id} {moment} onseat={turnTo} />{/snippet}
{#snippet findings()}<Findings
    {replay}
    {coach}
    current={remark}
    viewer={seat}
    onjump={jump}
    ontry={tryRemark}
  />{/snippet}

<main class={{ wide: wide.current }}>
  <h1 class="spoken-only">{words().title} · {title}</h1>
  <TopBar {replay} {frame} {onback} onmenu={wide.current ? undefined : () => open('menu')} />
  <ReplayBoard
    {replay}
    {frame}
    {next}
    viewer={seat}
    advised={remark && !('ask' in remark) ? remark.better : undefined}
    onseat={turnTo}
  />
  <div class="dock">
    <Caption {replay} {frame} {remark} onwhy={explainsInDock ? undefined : () => open('coach')}>
      <TryButton disabled={startEvent === undefined} onclick={tryFromHere} />
    </Caption>
    <Timeline {playback} {coach} current={remark} onjump={jump} />
    <div class="buttons">
      <PlaybackButtons {playback} />
      {#if !wide.current}<CoachButton {coach} onclick={() => open('coach')} />{/if}
    </div>
  </div>
  {#if wide.current}
    <div class="side stack">
      <section class="paper stack">
        <h2 class="heading">{coachTitle}</h2>
        {@render findings()}
      </section>
      <section class="panel stack">
        <h2 class="heading">{title}</h2>
        {@render tools()}
        <p class="soft">{words().keys}</p>
      </section>
    </div>
  {:else if sheet === 'menu'}
    <Dialog {title} {onclose}>{@render tools()}</Dialog>
  {:else if sheet === 'coach'}
    <Dialog title={coachTitle} {onclose}>{@render findings()}</Dialog>
  {/if}
  <RoomCreator bind:this={creator} />
</main>

<style>
  main {
    display: grid;
    grid-template: 'bar' auto 'board' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    height: 100%;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: hidden;
  }

  .dock {
    display: flex;
    flex-direction: column;
    grid-area: dock;
    justify-content: flex-end;
    min-height: 0;
    padding: var(--space-1) var(--space-2);
    background: var(--well);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    row-gap: var(--space-2);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main:not(.wide) {
      grid-template: 'board bar' auto 'board dock' minmax(0, 1fr) / minmax(0, 1fr) 250px;
    }

    main:not(.wide) .dock {
      padding-bottom: var(--space-3);
    }
  }

  .wide {
    grid-template: 'bar side' auto 'board side' minmax(0, 1fr) 'dock side' auto / minmax(0, 1fr) 372px;
  }

  .wide .dock {
    padding: var(--space-1) var(--space-5) var(--space-2);
  }

  .side {
    grid-area: side;
    justify-content: space-between;
    padding: var(--space-3);
    overflow-y: auto;
    background: var(--well);
    overflow-wrap: anywhere;
  }

  .paper {
    padding: var(--space-4);
  }
</style>
