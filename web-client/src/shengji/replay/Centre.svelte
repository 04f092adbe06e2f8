<!-- @component The middle of the table: the declarations, and then each trick. -->
<script lang="ts">
  import type { Play, Seat } from '../../protocol';
  import { placeOf } from '../rules/seats';
  import { nameAt } from './captions';
  import type { Position, Replay } from './frames';
  import { GAP, type Box } from './open-layout';
  import Played from './Played.svelte';

  let { replay, position, viewer, box }: { replay: Replay; position: Position; viewer: Seat; box: Box } = $props();

  /** Each seat's last declaration. All but the final one were overridden. */
  const declared = $derived(
    replay.declarations
      .filter(({ seat }, at, all) => !all.slice(at + 1).some((later) => later.seat === seat))
      .map(({ seat, cards }, at, all): Play => ({ seat, cards: at === all.length - 1 ? cards : [], attempted: cards })),
  );
  const plays = $derived(position.kind === 'dealt' ? declared : position.plays);
  const height = $derived(Math.min((box.height - 2 * GAP) / 3, box.width * 0.42));
</script>

<div style:grid-template-rows="repeat(3, {height}px)" style:row-gap="{Math.min(16, (box.height - 3 * height) / 4)}px">
  {#each plays as { seat, cards, attempted } (`${position.trick} ${seat}`)}
    {const place = $derived(placeOf(seat, viewer))}
    {const width = $derived((place === 'left' || place === 'right' ? box.width / 2 : box.width) - GAP)}
    <Played
      cards={attempted ?? cards}
      standing={cards}
      failed={position.kind === 'played' && attempted !== undefined}
      won={position.won?.seat === seat ? position.won.points : null}
      name={nameAt(replay, seat)}
      order={replay.order}
      box={{ width, height }}
      {place}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-area: centre;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    place-items: center;
    align-content: center;
    border: 1px solid rgba(240, 195, 90, 0.35);
    border-radius: clamp(24px, 12vmin, 130px);
    background: radial-gradient(rgba(255, 255, 255, 0.06), rgba(0, 0, 0, 0.1));
    box-shadow: inset 0 2px 18px rgba(0, 0, 0, 0.22);
  }
</style>
