<!-- @component The board of a replay: every hand and the kitty lie face up, as large as the screen allows. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Card, Seat } from '../../protocol';
  import Board from '../board/Board.svelte';
  import { ringOf, sideOf } from '../board/ring';
  import CardGrid from '../cards/CardGrid.svelte';
  import { rowsOf } from '../cards/grid';
  import { sorted, suitsOf } from '../rules/order';
  import { isSmallTable, sizesOf } from '../rules/sizes';
  import { isSolo } from '../rules/solo';
  import Auction from './Auction.svelte';
  import { nameAt } from './captions';
  import type { Frame, Replay } from './frames';
  import NamePlate from './NamePlate.svelte';
  import { GAP, handRows, isReadable, layoutOf } from './open-layout';
  import OpenHand from './OpenHand.svelte';
  import Outcome from './Outcome.svelte';
  import SeatList from './SeatList.svelte';

  interface Props {
    replay: Replay;
    frame: Frame;
    /** The seat that acts next. */
    next: Seat | null | undefined;
    viewer: Seat;
    /** The cards that the coach would choose for that seat. */
    advised: Card[] | undefined;
    onseat: (seat: Seat) => void;
  }

  let { replay, frame, next, viewer, advised, onseat }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const { record } = $derived(replay);
  const { order, plays } = $derived(frame);
  const ring = $derived(ringOf(record.names.length, viewer));
  const { hand, kitty } = $derived(sizesOf(record.rules, record.names.length));
  const counts = $derived({ top: hand, bottom: hand, left: hand, right: hand, kitty });
  const inPlay = $derived(layoutOf({ width, height }, ring, counts, 0.46));
  const listed = $derived(!isReadable(inPlay, ring) && !isSmallTable(record.rules, record.names.length));
  const layout = $derived.by(() => {
    const holder = frame.hands.findIndex(({ length }) => length > hand);
    if (holder < 0) return inPlay;
    // While a hand holds the kitty, the centre is empty and can shrink.
    return layoutOf({ width, height }, ring, { ...counts, [sideOf(holder, ring)]: hand + kitty }, 0.1, inPlay.size);
  });
  const { size, tracks } = $derived(layout);
</script>

<div
  class="replay-board"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--index-width="{size.index}px"
  style:--name-height="{layout.nameHeight}px"
  style:--side-height="{layout.sideHeight}px"
  style:--centre-width="{ring.left.length > 1 ? 0 : layout.centre.width}px"
  style:--ring-gap="{GAP}px"
  style:--ring-rows="{tracks.top}px minmax(0, 1fr) {tracks.bottom}px"
  style:--ring-columns="{tracks.left}px minmax(0, 1fr) {tracks.right}px"
>
  {#if frame.kind === 'scored'}
    <Outcome {replay} />
  {:else if width && listed}
    <SeatList {replay} {frame} {plays} {ring} {next} {advised} {width} {onseat} />
  {:else if width}
    <Board
      {ring}
      {plays}
      {order}
      solo={isSolo(record.rules)}
      winner={frame.won?.seat}
      points={frame.won?.points ?? 0}
      nameAt={(seat) => nameAt(replay, seat)}
    >
      {#if frame.kind === 'bid'}<Auction {replay} {frame} />{/if}
      {#snippet seat(seat, side)}
        <OpenHand name={nameAt(replay, seat)} {side}>
          <NamePlate {replay} {frame} {seat} next={seat === next} onclick={() => onseat(seat)} />
          <CardGrid
            rows={handRows(suitsOf(frame.hands[seat] ?? [], order), side, layout)}
            whole={size.whole}
            {order}
            highlighted={seat === next ? advised : undefined}
          />
        </OpenHand>
      {/snippet}
      {#snippet corner()}
        <div class="kitty" hidden={!frame.kitty.length} role="group" aria-label={t.table.kitty}>
          <p>{t.table.kitty}</p>
          <CardGrid
            rows={rowsOf(sorted(frame.kitty, order), layout.columns.kitty)}
            whole={size.whole}
            {order}
            highlighted={frame.kind === 'taken' ? [] : undefined}
          />
        </div>
      {/snippet}
    </Board>
  {/if}
</div>

<style>
  .replay-board {
    position: relative;
    grid-area: board;
    margin: clamp(4px, 3vmin - 7px, var(--space-4));
    user-select: none;
  }

  .kitty p {
    height: var(--name-height);
    color: var(--accent-light);
    font-size: max(var(--font-12), var(--name-height) * 0.48);
    font-weight: 700;
    line-height: calc(var(--name-height) * 0.84);
    text-align: center;
  }
</style>
