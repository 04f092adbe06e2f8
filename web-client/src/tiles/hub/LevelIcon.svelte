<!-- @component A level's icon: a few stacked tiles. -->
<script lang="ts">
  import type { PuzzleLevel } from '../../protocol';
  import TileFace from '../TileFace.svelte';

  /** Each tile's x and y in tiles, and its kind, from the bottom up; the last `lit` are uncovered. */
  // prettier-ignore
  const ICON_TILES: Record<PuzzleLevel, { span: number; lit: number; tiles: [number, number, number][] }> = {
    warmup: { span: 1.4, lit: 1, tiles: [[0.4, 0, 2], [0, 0.4, 0]] },
    pyramid: { span: 2, lit: 1, tiles: [[0, 0, 3], [1, 0, 5], [0, 1, 2], [1, 1, 6], [0.5, 0.5, 4]] },
    flock: {
      span: 2.5,
      lit: 3,
      tiles: [[0, 0, 7], [1.5, 0, 8], [0.25, 1.5, 9], [1.25, 1.5, 3], [0.75, 0.1, 1], [0.1, 1.1, 1], [1.4, 1.1, 1]],
    },
  };

  let { level }: { level: PuzzleLevel } = $props();

  const { span, lit, tiles } = $derived(ICON_TILES[level]);
</script>

<span class="heap" style:font-size="{56 / span}px">
  {#each tiles as [x, y, kind], place (place)}
    <span style:left="{x}em" style:top="{y}em"><TileFace {kind} dimmed={place < tiles.length - lit} /></span>
  {/each}
</span>

<style>
  .heap {
    position: relative;
    flex: none;
    width: 56px;
    height: 56px;
  }

  .heap span {
    position: absolute;
  }
</style>
