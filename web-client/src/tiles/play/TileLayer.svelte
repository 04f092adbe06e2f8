<!-- @component Draws every tile in one layer over the screen, so that a move only changes a tile's coordinates. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isStuck } from '../board';
  import { words } from '../messages';
  import { DoubleTaps } from './double-tap';
  import { DIRECTIONS, fit, nearest, isPartlyVisible, place, type Areas, type Placed } from './placing';
  import type { Scene } from './scene.svelte';
  import TileButton from './TileButton.svelte';

  let { scene, areas, onpick }: { scene: Scene; areas: Areas; onpick?: (tile: number) => void } = $props();

  let layer: HTMLElement | null = null;
  const doubleTaps = new DoubleTaps();
  const placed = $derived(place(scene, areas));
  const drawnSize = $derived(fit(scene.start.puzzle.tiles, areas.field).size);

  const isOut = ({ where }: Placed) => where === 'field' || where === 'holding';
  const isFree = (one: Placed) => onpick !== undefined && isOut(one) && !one.covered && !isStuck(scene.board);

  function focusNear(from: Placed, direction?: { x: number; y: number }) {
    const next = nearest(from, placed.filter(isFree), direction);
    if (next) layer?.querySelector<HTMLElement>(`[data-tile="${next.tile}"]`)?.focus();
  }

  function press(one: Placed, event: PointerEvent) {
    const free = placed.filter(isFree).map(({ tile }) => tile);
    if (doubleTaps.picks(event, one, free)) onpick?.(one.tile);
  }

  async function pickByKey(one: Placed) {
    onpick?.(one.tile);
    await tick();
    focusNear(one);
  }

  function moveFocus(one: Placed, event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusNear(one, direction);
  }
</script>

<div role="group" aria-label={words().board} bind:this={layer}>
  {#each placed as one (one.tile)}
    <TileButton
      {...one}
      {drawnSize}
      free={isFree(one)}
      spoken={isOut(one) && isPartlyVisible(scene.board, one.tile)}
      onpress={(event) => press(one, event)}
      onkeypick={() => pickByKey(one)}
      onkeydown={(event) => moveFocus(one, event)}
    />
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    animation: settle 300ms;
  }

  @keyframes settle {
    from {
      opacity: 0;
    }
  }
</style>
