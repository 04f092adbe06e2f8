<!-- @component The ring around whoever must act. With a clock, it runs down and shows the seconds. If not `ringed`, it is only the seconds. -->
<script lang="ts">
  import { msUntil } from '../../shared/ui/clock';
  import type { Room } from '../room/room.svelte';

  let { room, ringed }: { room: Room; ringed: boolean } = $props();

  const allowed = $derived(room.info.turn_seconds * 1000);
  const left = $derived(allowed && room.deadline !== null ? msUntil(room.deadline) : null);
</script>

{#if ringed}<svg viewBox="0 0 40 40" aria-hidden="true">
    <circle
      cx="20"
      cy="20"
      r="18.5"
      pathLength="1"
      stroke-dashoffset={left === null ? 0 : Math.min(left / allowed, 1) - 1}
    />
  </svg>{/if}
{#if left !== null && left < 10_000}<span class={{ ringed }} role="timer">{Math.ceil(left / 1000)}</span>{/if}

<style>
  svg {
    position: absolute;
    top: -3px;
    left: -3px;
    width: calc(100% + 6px);
    height: calc(100% + 6px);
    border-radius: 50%;
    box-shadow: 0 0 16px 2px rgba(240, 195, 90, 0.5);
    transform: rotate(-90deg);
  }

  circle {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 1;
    stroke-linecap: round;
    stroke-width: 2.6;
    transition: stroke-dashoffset 250ms linear;
  }

  span {
    position: absolute;
    inset: 3px 3px auto auto;
    min-width: 1.2em;
    display: grid;
    place-items: center;
    border-radius: 50%;
    color: var(--accent);
    background: var(--felt-dark);
    font-weight: 700;
  }

  .ringed {
    inset: 0;
    font-size: max(var(--font-12), var(--avatar) * 0.5);
  }
</style>
