<!-- @component The hands as a list in the order of play, for a screen that is too small to hold them on a ring. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Card, Play, Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import { SIDES, type Ring } from '../board/ring';
  import CardGrid from '../cards/CardGrid.svelte';
  import { rowsOf } from '../cards/grid';
  import { sorted } from '../rules/order';
  import { latestBidOf, nameAt } from './captions';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';
  import NamePlate from './NamePlate.svelte';
  import { listLayout } from './open-layout';

  interface Props {
    replay: Replay;
    frame: Frame;
    plays: Play[];
    ring: Ring;
    next: Seat | null | undefined;
    advised: Card[] | undefined;
    width: number;
    onseat: (seat: Seat) => void;
  }

  let { replay, frame, plays, ring, next, advised, width, onseat }: Props = $props();

  const { order } = $derived(frame);
  const { index, columns, playColumns, beside, nameWidth } = $derived(
    listLayout(width, replay.frames[0].hands[0]?.length ?? 1),
  );

  /** Keeps the seat that has just acted in sight, or the one that the coach advises. */
  const follow = (seat: Seat) => (row: HTMLElement) => {
    if (seat === (advised ? next : frame.seat)) row.scrollIntoView({ block: 'nearest' });
  };
</script>

<div
  class={['list', { beside }]}
  role="group"
  aria-label={words().hands}
  style:--index-width="{index}px"
  style:--name-width="{nameWidth}px"
>
  {#each SIDES.flatMap((side) => ring[side]) as seat (seat)}
    {const play = $derived(plays.find((each) => each.seat === seat))}
    <div
      class={['hand', { acted: seat === frame.seat }]}
      role="group"
      aria-label={nameAt(replay, seat)}
      {@attach follow(seat)}
    >
      <NamePlate {replay} {frame} {seat} next={seat === next} onclick={() => onseat(seat)} />
      <div class="play">
        {#if seat === frame.won?.seat}<span class="mark" role="img" aria-label={t.table.winning}>
            <Icon name="check" />
          </span>{/if}
        {#if frame.kind === 'bid'}<strong>{latestBidOf(seat, frame)}</strong>{/if}
        {#if play}
          <CardGrid rows={rowsOf(play.attempted ?? play.cards, playColumns)} highlighted={play.cards} {order} />
        {/if}
      </div>
      <div class="held">
        <CardGrid
          rows={rowsOf(sorted(frame.hands[seat] ?? [], order), columns)}
          {order}
          highlighted={seat === next ? advised : undefined}
        />
      </div>
    </div>
  {/each}
  <div class="kitty row" role="group" aria-label={t.table.kitty}>
    <p>{t.table.kitty}</p>
    <CardGrid rows={[sorted(frame.kitty, order)]} highlighted={frame.kind === 'taken' ? [] : undefined} {order} />
  </div>
</div>

<style>
  .list {
    --name-height: 24px;
    --row: calc(var(--index-width) * 1.86);
    position: absolute;
    inset: 0;
    display: grid;
    align-content: space-between;
    gap: 2px;
    overflow: hidden auto;
  }

  .hand {
    position: relative;
    display: grid;
    grid-template: 'name play' minmax(var(--row), auto) 'held held' minmax(var(--row), auto) / minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--space-1);
    padding: 2px;
    border-radius: 6px;
    background: var(--well);
  }

  .beside .hand {
    grid-template: 'name held play' minmax(var(--row), auto) / var(--name-width) 1fr auto;
  }

  .acted {
    background: var(--line);
  }

  .held {
    grid-area: held;
  }

  .play {
    display: flex;
    grid-area: play;
    align-items: center;
    gap: var(--space-1);
  }

  .play :global(.cards) {
    border-radius: 3px;
    box-shadow: 0 0 0 2px var(--accent);
  }

  .mark {
    display: flex;
    padding: 2px;
    border-radius: 50%;
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-12);
  }

  .kitty {
    padding: 2px var(--space-2);
    color: var(--accent-light);
    font-size: var(--font-12);
    font-weight: 700;
  }
</style>
