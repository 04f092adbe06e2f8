<!-- @component The replay of one hand. On a small screen, the tools and the coach open in dialogs. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../i18n/language.svelte';
  import type { Remark, Seat } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { isSmallTable } from '../rules/sizes';
  import type { Moment } from './address';
  import Caption from './Caption.svelte';
  import { gameName, nameAt } from './captions';
  import { Coach } from './coach/coach.svelte';
  import CoachButton from './coach/CoachButton.svelte';
  import Findings from './coach/Findings.svelte';
  import { decisionAt, type Replay } from './frames';
  import { handleKey } from './keys';
  import { words } from './messages';
  import { Playback } from './playback.svelte';
  import PlaybackButtons from './PlaybackButtons.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Timeline from './Timeline.svelte';
  import Tools from './Tools.svelte';
  import TopBar from './TopBar.svelte';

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
  const coached = untrack(() => isSmallTable(replay.record.rules, replay.record.names.length));
  const wide = new MediaQuery('(min-width: 1000px) and (min-height: 600px)');
  let seat = $state(first.seat);
  // If the link names a step, the coach's dialog stays closed, so that the step can be seen.
  let sheet = $state<'menu' | 'coach' | null>(coached && first.reviewed !== null && !first.step ? 'coach' : null);
  const moment = $derived({ seat, step: playback.step, reviewed: coach.seat });
  const remark = $derived(coach.remarks.find(({ event }) => decisionAt(replay, event).step === playback.step));
  const frame = $derived(remark ? decisionAt(replay, remark.event).frame : playback.frame);
  const next = $derived(remark ? coach.seat : replay.frames[playback.step + 1]?.seat);
  const title = $derived(`${gameName(replay.record.game)} · ${t.result.handNo(replay.number)}`);
  const coachTitle = $derived(words().coach.titleFor(nameAt(replay, coach.seat ?? seat)));
  const onclose = () => (sheet = null);

  if (coached && first.reviewed !== null) coach.ask(first.reviewed);
  $effect(() => onmoment?.(moment));
  onDestroy(() => {
    playback.pause();
    coach.dismiss();
  });

  const turnTo = (other: Seat) => (seat = other);

  function jump({ event }: Remark) {
    playback.go(decisionAt(replay, event).step);
    sheet = null;
  }

  function open(which: typeof sheet) {
    playback.pause();
    sheet = which;
    if (which === 'coach' && !coach.asked) coach.ask(seat);
  }
</script>

<svelte:window onkeydown={(event) => handleKey(playback, event)} />

{#snippet tools()}
  <Tools {replay} {id} {moment} onseat={turnTo} />
  {#if !coached}<p class="soft">{t.result.noCoach} {words().coach.smallOnly}</p>{/if}
{/snippet}
{#snippet findings()}<Findings {replay} {coach} current={remark} viewer={seat} onjump={jump} />{/snippet}

<main class={{ wide: wide.current }}>
  <h1 class="spoken-only">{words().title} · {title}</h1>
  <TopBar {replay} {frame} {onback} onmenu={wide.current ? undefined : () => open('menu')} />
  <ReplayBoard {replay} {frame} {next} viewer={seat} advised={remark?.better} onseat={turnTo} />
  <div class="dock">
    <Caption {replay} {frame} {remark} />
    <Timeline {playback} remarks={coach.remarks} onjump={jump} />
    <div class="buttons">
      <PlaybackButtons {playback} />
      {#if !wide.current && coached}<CoachButton {coach} onclick={() => open('coach')} />{/if}
    </div>
  </div>
  {#if wide.current}
    <div class="side stack">
      {#if coached}
        <section class="paper stack">
          <h2 class="heading">{coachTitle}</h2>
          {@render findings()}
        </section>
      {/if}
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
