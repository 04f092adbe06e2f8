<!-- @component The cloth: the seats, and whatever lies between them. Its children go in the top corners. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { orderOf } from '../rules/cards';
  import type { Play } from '../../protocol';
  import { placeOf } from '../rules/seats';
  import type { Room } from '../room/room.svelte';
  import Deck from './Deck.svelte';
  import type { Lingering } from './held-trick.svelte';
  import NewsFlash from './NewsFlash.svelte';
  import { sizePiles } from '../board/pile-layout';
  import Pile from '../board/Pile.svelte';
  import TableSeat from './TableSeat.svelte';

  let { room, lingering, children }: { room: Room; lingering: Lingering; children: Snippet } = $props();

  let width = $state(0);
  let height = $state(0);
  let between = $state(0);

  const view = $derived(room.view);
  const beforePlay = $derived(view.phase === 'dealing' || view.phase === 'burying');
  const plays: Play[] = $derived(
    beforePlay && view.declaration ? [view.declaration] : (lingering.trick?.plays ?? view.trick),
  );
  const winner = $derived(lingering.trick?.winner ?? view.winning);
  const gatherTo = $derived(lingering.gathering && winner !== undefined ? placeOf(winner, view.seat) : null);

  const longest = $derived(Math.max(1, ...plays.map((play) => (play.attempted ?? play.cards).length)));
  const stage = $derived({ width, height, between });
  const size = $derived(sizePiles(stage, longest));
</script>

<div
  class="field"
  style:--card-width="{sizePiles(stage, 1).cardWidth}px"
  style:--pile-card="{size.cardWidth}px"
  style:--gap-x="{size.gapX}px"
  style:--gap-y="{size.gapY}px"
>
  <div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
    <span class="inlay" lang="zh-Hans" aria-hidden="true" bind:offsetWidth={between}>升级</span>
    {#if beforePlay}<Deck {room} />{/if}
    {#each plays as play (`${play.seat} ${play.cards.join()}`)}
      <Pile
        {play}
        name={room.nameAt(play.seat)}
        place={placeOf(play.seat, view.seat)}
        order={orderOf(view)}
        winning={play.seat === winner}
        points={lingering.trick?.points ?? 0}
        {gatherTo}
      />
    {/each}
  </div>
  {#each view.counts.keys() as seat (seat)}<TableSeat {room} {seat} />{/each}
  {@render children()}
  <NewsFlash {room} />
</div>

<style>
  .field {
    --avatar: clamp(36px, min(6.6vh, 11vw), 64px);
    --seat-width: clamp(66px, 11vw, 130px);
    --edge: clamp(10px, 8vw - 22px, 90px);
    position: relative;
    flex: 1;
    width: 100%;
    max-width: 1200px;
    min-height: 0;
    margin: 0 auto;
  }

  .stage {
    position: absolute;
    inset: calc(var(--avatar) + var(--space-3)) 0 0;
  }

  /* The playing area, inlaid in the cloth with the game's name. */
  .inlay {
    position: absolute;
    inset: 2% calc(var(--edge) + var(--seat-width) - 2px);
    display: grid;
    place-items: center;
    color: rgba(3, 24, 18, 0.16);
    font: 700 calc(var(--card-width) * 0.9) / 1 var(--font-display);
    white-space: nowrap;
    border: 1px solid rgba(240, 195, 90, 0.32);
    border-radius: min(22vw, 22vh);
    background: radial-gradient(rgba(90, 210, 160, 0.16), rgba(90, 210, 160, 0.03));
    box-shadow:
      inset 0 2px 22px rgba(0, 0, 0, 0.22),
      0 0 0 5px rgba(3, 24, 18, 0.22),
      0 0 0 6px rgba(240, 195, 90, 0.12);
  }
</style>
