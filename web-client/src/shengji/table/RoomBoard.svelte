<!-- @component The board as a room's view has it, for the live table and the lesson. Its children lie over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Board from '../board/Board.svelte';
  import { ringOf } from '../board/ring';
  import type { Room } from '../room/room.svelte';
  import { isSolo } from '../rules/solo';
  import Deck from './Deck.svelte';
  import type { HeldTrick } from './held-trick.svelte';
  import { countingIn, momentOf } from './moments';
  import SeatPlate from './SeatPlate.svelte';

  interface Props {
    room: Room;
    heldTrick: HeldTrick;
    /** Takes the place of what lies in the centre before play. */
    centre?: Snippet;
    children: Snippet;
  }

  let { room, heldTrick, centre, children }: Props = $props();

  const portrait = new MediaQuery('(orientation: portrait)');
  const view = $derived(room.view);
  const ring = $derived(ringOf(view.counts.length, view.seat ?? view.watching ?? null, portrait.current));
  const beforePlay = $derived(['dealing', 'bidding', 'naming', 'burying', 'calling'].includes(view.phase));
  const plays = $derived(beforePlay && view.declaration ? [view.declaration] : (heldTrick.trick?.plays ?? view.trick));
</script>

<div
  class={['room-board', { 'full-top': ring.top.length > 1, large: isTextLarge() }]}
  style:--per-side={ring.left.length}
>
  <Board
    {ring}
    {plays}
    order={room.order}
    winner={heldTrick.trick?.winner ?? view.winning}
    points={heldTrick.trick?.points ?? 0}
    gathering={heldTrick.gathering}
    solo={isSolo(room.match.rules)}
    nameAt={(seat) => room.nameAt(seat)}
    momentOf={(play) => countingIn(room.info, momentOf(play, heldTrick.trick, view, room.match.rules))}
  >
    {#snippet seat(seat, side)}<SeatPlate {room} {seat} {side} />{/snippet}
    {#if centre}{@render centre()}{:else if beforePlay}<Deck {room} {ring} />{/if}
  </Board>
  {@render children()}
</div>

<style>
  .room-board {
    --margin: clamp(2px, 2vh - 8px, 12px);
    /* The least height of the centre, and the height of my seat's row. */
    --middle: max(var(--per-side) * (var(--plate-text) * 3.6 + 4px), 27vh);
    --bottom: calc(var(--seat-height) + 2px);
    --ring-corner: calc(var(--plate-text) * 9);
    --ring-rows: var(--seat-height) minmax(0, 1fr) var(--bottom);
    --ring-columns: var(--side) minmax(0, 1fr) var(--side);
    --ring-gap: 2px 3px;
    --ring-padding: var(--margin) var(--edge) 0;
    position: relative;
    flex: 1 0 calc(var(--margin) + var(--seat-height) + var(--middle) + var(--bottom) + 4px);
    width: 100%;
    max-width: 1200px;
    margin: 0 auto;
  }

  .large {
    --middle: max(var(--per-side) * (var(--plate-text) * 2.4 + 6px), var(--plate-text) * 8.3, 25vh);
    --bottom: calc(var(--plate-text) * 1.6 + 2px);
    --ring-corner: calc(var(--plate-text) * 4.4);
  }

  @media (orientation: landscape) {
    .room-board {
      --middle: max(var(--per-side) * (var(--seat-height) + 1px), min(45vh - 63px, 28vh), var(--plate-text) * 4.5);
      --bottom: 0px;
    }

    .room-board:not(.large) {
      --ring-corner: calc(var(--plate-text) * 16.5);
    }
  }

  /* The corner buttons then have no words. */
  @media (orientation: landscape) and (max-width: 1099px) {
    .full-top:not(.large) {
      --ring-corner: 124px;
      --tool-words: none;
    }
  }
</style>
