<!-- @component What a seat has just said, beside it. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import { msUntil } from '../../shared/ui/clock';
  import type { Side } from '../board/ring';
  import { wordsOf } from '../room/chat-log.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, seat, side }: { room: Room; seat: Seat; side: Side } = $props();

  const STAY_MS = 5000;

  const said = $derived(room.chat.fresh.filter((line) => line.seat === seat).pop());
</script>

{#if said && msUntil(said.at + STAY_MS) > 0}<p class="bubble paper {side}" dir="auto">{wordsOf(said)}</p>{/if}

<style>
  .bubble {
    position: absolute;
    z-index: 2;
    bottom: calc(100% + var(--space-1));
    width: max-content;
    max-width: 12em;
    max-height: 4.5em;
    padding: 0.3em 0.7em;
    overflow: hidden;
    border-radius: var(--radius);
    font-size: max(var(--font-12), 0.85em);
    text-align: left;
    word-break: break-word;
    animation: appear var(--flight);
  }

  .top {
    top: calc(100% + var(--space-1));
    bottom: auto;
  }

  .left {
    left: var(--space-1);
  }

  .right {
    right: var(--space-1);
  }
</style>
