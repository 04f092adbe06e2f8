<!--
@component The board of the live table, the replay and the lesson: seats on a ring, and the cards that each has played.
It fills its parent, which draws each seat, and sizes the ring as `SeatRing` describes.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Play, Seat } from '../../protocol';
  import { widthOf } from '../cards/grid';
  import type { Order } from '../rules/order';
  import type { Moment } from './moment';
  import Pile from './Pile.svelte';
  import { layPiles } from './pile-layout';
  import { sideOf, type Ring, type Side } from './ring';
  import SeatRing from './SeatRing.svelte';

  interface Props {
    ring: Ring;
    plays: Play[];
    order: Order;
    /** The seat whose play is marked as winning. */
    winner: Seat | undefined;
    /** The points in the trick, once it is finished. */
    points: number;
    /** Whether the cards are flying to the winner. */
    gathering?: boolean;
    /** Whether the game is sandaha, whose name the felt then bears. */
    solo?: boolean;
    nameAt: (seat: Seat) => string;
    momentOf?: (play: Play) => Moment | undefined;
    seat: Snippet<[Seat, Side]>;
    corner?: Snippet;
    /** Shown in the centre, under the plays. */
    children?: Snippet;
  }

  let {
    ring,
    plays,
    order,
    winner,
    points,
    gathering = false,
    solo,
    nameAt,
    momentOf,
    seat,
    corner,
    children,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const longest = $derived(Math.max(1, ...plays.map((play) => (play.attempted ?? play.cards).length)));
  const { size, piles } = $derived(layPiles({ width, height }, ring, longest));
  const single = $derived(layPiles({ width, height }, ring, 1).size);
  const gatherTo = $derived(gathering && winner !== undefined ? sideOf(winner, ring) : null);
</script>

<div class="board" style:--card-width="{widthOf({ ...single, whole: true }, 1)}px">
  <SeatRing {ring} {seat} {corner}>
    <div class="felt" bind:clientWidth={width} bind:clientHeight={height}>
      <span class="inlay" lang="zh-Hans" aria-hidden="true">{solo ? '三打哈' : '升级'}</span>
      {@render children?.()}
      {#each plays as play (`${play.seat} ${play.cards.join()}`)}
        {const place = $derived(piles.find(({ seat }) => seat === play.seat))}
        {#if place}
          <Pile
            {play}
            {place}
            {size}
            {order}
            name={nameAt(play.seat)}
            winning={play.seat === winner}
            moment={momentOf?.(play)}
            {points}
            {gatherTo}
          />
        {/if}
      {/each}
    </div>
  </SeatRing>
</div>

<style>
  .board,
  .felt {
    position: absolute;
    inset: 0;
  }

  /* The outline of the playing area, with the game's name in it. */
  .inlay {
    position: absolute;
    inset: 2% 0;
    display: grid;
    place-items: center;
    color: rgba(3, 24, 18, 0.16);
    font: 700 calc(var(--card-width) * 0.9) / 1 var(--font-display);
    white-space: nowrap;
    border: 1px solid rgba(240, 195, 90, 0.32);
    border-radius: min(22vw, 22vh, var(--card-width) * 2);
    background: radial-gradient(rgba(90, 210, 160, 0.16), rgba(90, 210, 160, 0.03));
    box-shadow:
      inset 0 2px 22px rgba(0, 0, 0, 0.22),
      0 0 0 5px rgba(3, 24, 18, 0.22),
      0 0 0 6px rgba(240, 195, 90, 0.12);
  }
</style>
