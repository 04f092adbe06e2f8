<!-- @component The draft, with the grid of the layer being edited. A finger, a mouse or the keys use the tool on it. -->
<script lang="ts">
  import type { Tile } from '../../protocol';
  import { covers, TILE_UNITS } from '../board';
  import { words as tileWords } from '../messages';
  import { DIRECTIONS, fit } from '../play/placing';
  import { theme } from '../themes/theme.svelte';
  import TileFace from '../TileFace.svelte';
  import type { Editing, Tool } from './editing.svelte';
  import { BLANK, centreOf, contains, type Point } from './layout';
  import { words } from './messages';

  /** With `whole`, the board looks as it will in play. */
  let { editing, whole }: { editing: Editing; whole: boolean } = $props();

  let width = $state(0);
  let height = $state(0);
  let cursor = $state.raw<Point | null>(null);
  let stroke: { tool: Tool; pointer: number; last: Point } | null = null;

  const { size, grid, layer } = $derived(editing);
  const corners = $derived([
    { x: 0, y: 0 },
    { x: size.width - TILE_UNITS, y: size.height - TILE_UNITS },
  ]);
  const tilePx = $derived(fit(corners, { x: 0, y: 0, width, height }).size);
  const em = (units: number) => `${units / TILE_UNITS}em`;

  const painting = $derived(editing.tool === 'place' && editing.kind !== BLANK);
  // A blind stack spans many layers, so it stays in sight unless its tiles are being given pictures.
  const isFaint = (tile: Tile) => !whole && tile.layer > layer && (!tile.blind || painting);
  const solid = $derived(editing.tiles.filter((tile) => !isFaint(tile)));
  const drawn = $derived([...editing.tiles].sort((a, b) => a.layer - b.layer || a.y - b.y));
  const spot = $derived(cursor && editing.spotAt(cursor));

  function describe(spot: Point): string {
    const tile = editing.tiles.find((each) => each.layer === layer && contains(each, centreOf(spot)));
    const place = words().place(spot.x / TILE_UNITS + 1, spot.y / TILE_UNITS + 1);
    if (!tile) return `${place} ${words().empty}`;
    if (tile.kind !== BLANK) return `${place} ${theme.nameOf(tile.kind)}`;
    return `${place} ${tile.blind ? tileWords().faceDown : words().blank}`;
  }

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: ((clientX - left) * TILE_UNITS) / tilePx, y: ((clientY - top) * TILE_UNITS) / tilePx };
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!event.isPrimary || event.button === 1) return;
    const tool = event.button === 2 ? 'erase' : editing.tool;
    const point = pointOf(event);
    editing.beginStroke(tool, point);
    stroke = tool === 'stack' ? null : { tool, pointer: event.pointerId, last: point };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }) {
    const point = pointOf(event);
    cursor = event.pointerType === 'mouse' ? point : null;
    if (stroke?.pointer !== event.pointerId) return;
    // A fast drag reports few points, so the tool is also used between them.
    const { tool, last } = stroke;
    const steps = Math.floor(Math.hypot(point.x - last.x, point.y - last.y) / 2);
    for (let step = 1; step <= steps; step++) {
      const between = (from: number, to: number) => from + ((to - from) * step) / steps;
      stroke.last = { x: between(last.x, point.x), y: between(last.y, point.y) };
      editing.continueStroke(tool, stroke.last);
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const tools: Record<string, Tool> = { Enter: editing.tool, ' ': editing.tool, Delete: 'erase', Backspace: 'erase' };
    const tool = tools[event.key];
    const way = DIRECTIONS[event.key];
    if ((!tool && !way) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const at = centreOf(editing.spotAt(cursor ?? { x: 0, y: 0 }));
    cursor = way ? { x: at.x + way.x * grid.step, y: at.y + way.y * grid.step } : at;
    if (tool) editing.beginStroke(tool, at);
  }
</script>

<div class="area" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (An application takes the keys itself.) -->
  <div
    class={['board', { mirror: editing.mirror }]}
    role="application"
    aria-label={words().board}
    tabindex="0"
    style:font-size="{tilePx}px"
    style:width={em(size.width)}
    style:height={em(size.height)}
    {onpointerdown}
    {onpointermove}
    onlostpointercapture={() => (stroke = null)}
    onpointerleave={() => (cursor = null)}
    oncontextmenu={(event) => event.preventDefault()}
    onfocus={(event) => event.currentTarget.matches(':hover') || (cursor ??= { x: 0, y: 0 })}
    onblur={() => (cursor = null)}
    {onkeydown}
  >
    <div
      class="grid"
      hidden={whole}
      style:inset={em(grid.margin)}
      style:background-size="{em(grid.step)}
      {em(grid.step)}"
    ></div>
    {#each drawn as tile (`${tile.layer} ${tile.x} ${tile.y}`)}
      {const covered = $derived(solid.some((upper) => covers(upper, tile)))}
      <div
        class={{ faint: isFaint(tile), current: !whole && tile.layer === layer, raised: tile.layer >= layer }}
        style:left={em(tile.x)}
        style:top={em(tile.y)}
      >
        <TileFace kind={tile.blind && (covered || tile.kind === BLANK) ? null : tile.kind} dimmed={covered} />
      </div>
    {/each}
    {#if spot}<div class="cursor" style:left={em(spot.x)} style:top={em(spot.y)}></div>{/if}
  </div>
  {#if editing.tiles.length === 0}<p class="hint">{words().hint}</p>{/if}
  <p class="spoken-only" role="status">{spot ? describe(spot) : ''}</p>
</div>

<style>
  .area {
    position: relative;
    display: grid;
    grid-area: canvas;
    place-content: center;
    min-height: 0;
  }

  .board {
    position: relative;
    border-radius: 0.15em;
    background: var(--well);
    isolation: isolate;
    cursor: crosshair;
    touch-action: none;
  }

  .board > *,
  .mirror::after,
  .hint {
    position: absolute;
    pointer-events: none;
  }

  /* The grid lies over the lower layers, and under the rest. */
  .grid {
    --line: rgba(120, 160, 140, 0.45);
    z-index: 1;
    background-image:
      linear-gradient(var(--line) 1px, transparent 0), linear-gradient(90deg, var(--line) 1px, transparent 0);
    box-shadow: inset -1px -1px 0 var(--line);
  }

  .mirror::after {
    content: '';
    inset: 0 auto 0 calc(50% - 1px);
    border-left: 2px dashed var(--accent);
    opacity: 0.6;
  }

  .raised,
  .cursor {
    z-index: 2;
  }

  .faint {
    opacity: 0.16;
  }

  .current::after,
  .cursor {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1em;
    border-radius: 0.15em;
  }

  .current::after {
    content: '';
    box-shadow: inset 0 0 0 max(2px, 0.05em) #e09a12;
  }

  .cursor {
    box-shadow:
      inset 0 0 0 2px #e2571c,
      0 0 0 2px #fff;
  }

  .hint {
    top: 50%;
    left: 50%;
    width: min(15rem, 90%);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--felt-dark);
    font-size: var(--font-14);
    text-align: center;
    transform: translate(-50%, -50%);
  }
</style>
