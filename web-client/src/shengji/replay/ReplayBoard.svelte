<!-- @component The four hands and the kitty, face up around the trick, as large as the screen allows. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Card, Seat } from '../../protocol';
  import { placeOf } from '../rules/seats';
  import { handSize, kittySize } from '../rules/scoring';
  import { nameAt } from './captions';
  import type { Position, Replay } from './frames';
  import { sorted, suitsOf } from '../rules/order';
  import Cards from '../cards/CardGrid.svelte';
  import Centre from './Centre.svelte';
  import { GAP, layoutOf, rowsOf, suitRows } from './open-layout';
  import NamePlate from './OpenHand.svelte';
  import Outcome from './Outcome.svelte';

  interface Props {
    replay: Replay;
    position: Position;
    /** The seat that acts next. */
    next: Seat | null | undefined;
    viewer: Seat;
    /** The cards that the coach would choose for that seat. */
    advised: Card[] | undefined;
    onseat: (seat: Seat) => void;
  }

  let { replay, position, next, viewer, advised, onseat }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const { order, record } = $derived(replay);
  const usual = $derived.by(() => {
    const size = handSize(record.rules);
    return { top: size, bottom: size, left: size, right: size, kitty: kittySize(record.rules) };
  });
  const inPlay = $derived(layoutOf({ width, height }, usual, 0.46));
  // While the banker holds the kitty, the empty middle gives up its room.
  const layout = $derived.by(() => {
    const full = position.hands.findIndex(({ length }) => length > usual.top);
    if (full < 0) return inPlay;
    return layoutOf({ width, height }, { ...usual, [placeOf(full, viewer)]: usual.top + usual.kitty }, 0.1, inPlay.cut);
  });
  const { cut, tracks, columns } = $derived(layout);

  function rowsAt(seat: Seat): Card[][] {
    const [place, suits] = [placeOf(seat, viewer), suitsOf(position.hands[seat] ?? [], order)];
    if (place === 'left' || place === 'right') return suitRows(suits, columns[place], layout.sideRows);
    return rowsOf(suits.flat(), columns[place]);
  }
</script>

{#snippet hand(seat: Seat)}
  <div class={['hand', placeOf(seat, viewer)]} role="group" aria-label={nameAt(replay, seat)}>
    <NamePlate {replay} {seat} next={next === seat} onclick={() => onseat(seat)} />
    <Cards rows={rowsAt(seat)} whole={cut.whole} {order} standing={seat === next ? advised : undefined} />
  </div>
{/snippet}

<div
  class="board"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--slip="{cut.slip}px"
  style:--plate="{layout.plate}px"
  style:--side="{layout.sideHeight}px"
  style:gap="{GAP}px"
  style:grid-template-rows="{tracks.top}px minmax(0, 1fr) {tracks.bottom}px"
  style:grid-template-columns="{tracks.left}px minmax(0, 1fr) {tracks.right}px"
>
  {#if position.kind === 'scored'}
    <Outcome {replay} />
  {:else if width}
    {@render hand(viewer)}
    {@render hand((viewer + 1) % 4)}
    <div class="far">
      {@render hand((viewer + 2) % 4)}
      <div class="kitty" hidden={!position.kitty.length} role="group" aria-label={t.table.kitty}>
        <p>{t.table.kitty}</p>
        <Cards
          rows={rowsOf(sorted(position.kitty, order), columns.kitty)}
          whole={cut.whole}
          {order}
          standing={position.kind === 'taken' ? [] : undefined}
        />
      </div>
    </div>
    {@render hand((viewer + 3) % 4)}
    <Centre {replay} {position} {viewer} box={layout.centre} />
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-area: board;
    grid-template-areas: 'far far far' 'left centre right' 'bottom bottom bottom';
    margin: clamp(4px, 3vmin - 7px, var(--space-4));
    user-select: none;
  }

  .hand {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }

  .far {
    display: flex;
    grid-area: far;
    gap: var(--space-3);
  }

  .top {
    flex: 1;
  }

  .bottom {
    grid-area: bottom;
  }

  .left {
    grid-area: left;
    align-items: flex-start;
  }

  .right {
    grid-area: right;
    align-items: flex-end;
  }

  .left,
  .right {
    /* A name may reach over the table's rounded corner. */
    --plate-reach: 32px;
    align-self: center;
    height: var(--side);
  }

  .kitty p {
    height: var(--plate);
    color: var(--accent-light);
    font-size: max(11px, var(--plate) * 0.48);
    font-weight: 700;
    line-height: calc(var(--plate) * 0.84);
    text-align: center;
  }
</style>
