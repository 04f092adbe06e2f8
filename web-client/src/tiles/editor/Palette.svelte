<!-- @component The choice of a picture for the tiles that are placed, with how many tiles have each. -->
<script lang="ts">
  import { theme } from '../themes/theme.svelte';
  import TileFace from '../TileFace.svelte';
  import type { Editing } from './editing.svelte';
  import { BLANK } from './layout';
  import { words } from './messages';

  let { editing, onchoose }: { editing: Editing; onchoose?: () => void } = $props();

  const kinds = $derived([BLANK, ...Array(editing.limits.kinds).keys()]);

  function choose(kind: number) {
    editing.kind = kind;
    if (editing.tool === 'erase') editing.tool = 'place';
    onchoose?.();
  }
</script>

<div role="group" aria-label={words().picture}>
  {#each kinds as kind (kind)}
    {const count = $derived(editing.tiles.filter((tile) => tile.kind === kind).length)}
    <button
      aria-label="{kind === BLANK ? words().blank : theme.nameOf(kind)}, {words().tiles(count)}"
      aria-pressed={kind === editing.kind}
      onclick={() => choose(kind)}
    >
      <TileFace {kind} />
      {#if kind !== BLANK && count}<small class={{ uneven: count % 3 }}>{count}{count % 3 ? '!' : ''}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    justify-items: center;
    gap: var(--space-2) 0;
    font-size: min(9.6vw, 38px);
  }

  button {
    position: relative;
    border-radius: 0.15em;
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--felt-dark),
      0 0 0 4px var(--accent);
  }

  small {
    position: absolute;
    right: -2px;
    bottom: -4px;
    padding: 0 3px;
    border-radius: 6px;
    color: var(--paper);
    background: var(--ink);
    font: 600 var(--font-12) / 1.1 var(--font);
  }

  .uneven {
    background: var(--red);
  }
</style>
