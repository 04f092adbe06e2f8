<!-- @component The board as a room's view has it, for the live table and the lesson. Its children lie over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Board from '../board/Board.svelte';
  import { ringOf } from '../board/ring';
  import type { Room } from '../room/room.svelte';
  import { isSolo } from '../rules/solo';
  import CompactSeat from './CompactSeat.svelte';
  import Deck from './Deck.svelte';
  import type { HeldTrick } from './held-trick.svelte';
  import NewsFlash from './NewsFlash.svelte';
  import TableSeat from './TableSeat.svelte';

  interface Props {
    room: Room;
    heldTrick: HeldTrick;
    compact?: boolean;
    /** Takes the place of what lies in the centre before play. */
    centre?: Snippet;
    children: Snippet;
  }

  let { room, heldTrick, compact = false, centre, children }: Props = $props();

  const portrait = new MediaQuery('(orientation: portrait)');
  const view = $derived(room.view);
  const ring = $derived(ringOf(view.counts.length, view.seat, portrait.current));
  const beforePlay = $derived(['dealing', 'bidding', 'naming', 'burying', 'calling'].includes(view.phase));
  const plays = $derived(beforePlay && view.declaration ? [view.declaration] : (heldTrick.trick?.plays ?? view.trick));
</script>

<div class={['room-board', { compact, topless: ring.top.length === 0 }]}>
  <Board
    {ring}
    {plays}
    order={room.order}
    winner={heldTrick.trick?.winner ?? view.winning}
    points={heldTrick.trick?.points ?? 0}
    gathering={heldTrick.gathering}
    solo={isSolo(room.match.rules)}
    nameAt={(seat) => room.nameAt(seat)}
  >
    {#snippet seat(seat, side)}
      {#if compact}<CompactSeat {room} {seat} {side} />{:else}<TableSeat {room} {seat} {side} />{/if}
    {/snippet}
    {#if centre}{@render centre()}{:else if beforePlay}<Deck {room} {ring} />{/if}
  </Board>
  {@render children()}
  {#if !compact}<NewsFlash {room} />{/if}
</div>

<style>
  .room-board {
    --avatar: clamp(36px, min(6.6vh, 11vw), 64px);
    --seat-width: clamp(66px, 11vw, 130px);
    --edge: clamp(10px, 8vw - 22px, 90px);
    --side: calc(var(--edge) + var(--seat-width) - var(--space-2));
    --ring-rows: calc(var(--avatar) + var(--space-3)) minmax(0, 1fr) 0;
    --ring-columns: var(--side) minmax(0, 1fr) var(--side);
    --ring-gap: 0 6px;
    /* On a short board, the left seat would otherwise meet mine. */
    --ring-foot: max(0px, 200px - 33vh);
    position: relative;
    flex: 1;
    width: 100%;
    max-width: 1200px;
    min-height: 0;
    margin: 0 auto;
  }

  .compact {
    --avatar: clamp(22px, 5.4vmin, 46px);
    --seat-height: calc(var(--avatar) + 10px);
    --seat-width: clamp(128px, 22vmin, 190px);
    --edge: clamp(3px, 3vw - 20px, 40px);
    --side: clamp(82px, 22vw, 150px);
    --top: var(--seat-height);
    --margin: clamp(3px, 2vh - 7px, 12px);
    --ring-gap: 2px 3px;
    --ring-foot: 0px;
    --ring-padding: var(--margin) var(--edge) 0;
    --ring-rows: var(--top) minmax(0, 1fr) calc(var(--seat-height) + 4px);
  }

  /* On its side, a screen has the corner buttons in the top row. */
  @media (orientation: portrait) {
    .topless {
      --top: 0px;
    }
  }

  @media (orientation: landscape) {
    .room-board {
      --ring-foot: 0px;
    }

    .compact {
      --side: var(--seat-width);
      --ring-rows: var(--top) minmax(0, 1fr) 0;
    }
  }
</style>
