<!-- @component A slider over the hand, notched at each trick, with the coach's remarks on it. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import { frameName } from './captions';
  import type { Coach } from './coach/coach.svelte';
  import { momentName, type AnyRemark } from './coach/remarks';
  import { decisionAt } from './frames';
  import { words } from './messages';
  import type { Playback } from './playback.svelte';

  interface Props {
    playback: Playback;
    coach: Coach;
    /** The remark whose frame is on the table. */
    current: AnyRemark | undefined;
    onjump: (remark: AnyRemark) => void;
  }

  let { playback, coach, current, onjump }: Props = $props();

  const MARK_SPACING = 26;

  const replay = $derived(playback.replay);
  const along = (step: number) => `${(step / playback.last) * 100}%`;
  const steps = $derived(coach.remarks.map(({ event }) => decisionAt(replay, event).step));

  /** A mark lies at its step, unless it must move right to clear earlier marks, or left to leave room for later ones. */
  function placeOf(mark: number): string {
    const clearing = steps.slice(0, mark + 1).map((step, at) => `${along(step)} + ${(mark - at) * MARK_SPACING}px`);
    return `min(max(${clearing.join()}), 100% - ${(steps.length - 1 - mark) * MARK_SPACING}px)`;
  }
</script>

<div class="timeline" data-playback>
  <div class="track">
    <span class="done" style:width={along(playback.step)}></span>
    {#each replay.frames as { won }, step (step)}
      {#if won}<span class="notch" style:left={along(step)}></span>{/if}
    {/each}
  </div>
  <input
    type="range"
    max={playback.last}
    value={playback.step}
    aria-label={words().timeline}
    aria-valuetext={frameName(replay, playback.frame)}
    oninput={(event) => playback.go(event.currentTarget.valueAsNumber)}
  />
  <div class="marks">
    {#each coach.remarks as remark, mark (remark.event)}
      <button
        class={{ current: remark === current }}
        style:left={placeOf(mark)}
        aria-label={words().coach.remarkAt(momentName(replay, remark, coach.seat))}
        onclick={() => onjump(remark)}
      >
        <Icon name="bulb" />
      </button>
    {/each}
  </div>
</div>

<style>
  .timeline {
    position: relative;
    flex: none;
    height: clamp(28px, 4.4vh, 40px);
    margin: 0 var(--space-1);
  }

  .track,
  .marks {
    position: absolute;
    inset: calc(50% - 3px) 9px;
  }

  .track {
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .track span {
    position: absolute;
    height: 100%;
  }

  .done {
    background: var(--accent);
  }

  .notch {
    width: 1px;
    background: var(--felt-dark);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    border-radius: 999px;
    outline-offset: -3px;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 1px 4px rgba(0, 0, 0, 0.5);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 18px;
    height: 18px;
    border: 0;
    border-radius: 50%;
    background: var(--paper);
  }

  .marks {
    pointer-events: none;
  }

  button {
    position: absolute;
    top: -9px;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    margin-left: -12px;
    border-radius: 50%;
    color: var(--paper);
    background: var(--red);
    box-shadow: 0 0 0 1.5px var(--paper);
    font-size: var(--font-12);
    pointer-events: auto;
  }

  /* The slider's handle lies under this mark, and must still receive the drag. */
  .current {
    z-index: 1;
    color: var(--red);
    background: var(--paper);
    pointer-events: none;
  }
</style>
