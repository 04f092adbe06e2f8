<!-- @component Rows of cards, `--index-width` apart: whole and overlapping, or cut down to their corner indexes. -->
<script lang="ts">
  import type { Card } from '../../protocol';
  import { keyed, keysOf } from '../rules/cards';
  import { groupOf, type Order } from '../rules/order';
  import CardFace from './CardFace.svelte';
  import { cardNames } from './names';

  interface Props {
    rows: Card[][];
    order: Order;
    whole?: boolean;
    /** If given, the cards that are not among these are dimmed. */
    highlighted?: Card[];
    /** If given, the keys of the cards to frame. The others are dimmed. */
    marked?: string[];
    /** The cards that a screen reader names, if not all. */
    spoken?: Card[];
  }

  let { rows, order, whole = false, highlighted, marked, spoken }: Props = $props();

  const held = $derived(keyed(rows.flat()));
  const lit = $derived(marked ?? (highlighted && keysOf(highlighted)));
  const startOf = (row: number) => rows.slice(0, row).flat().length;
</script>

{#if held.length}
  <div class={['cards', whole ? 'whole' : 'cut']} role="img" aria-label={cardNames(spoken ?? rows.flat())}>
    {#each rows as { length }, row (row)}
      <div>
        {#each held.slice(startOf(row), startOf(row) + length) as { key, card }, place (key)}
          <span class={{ trump: groupOf(card, order) === 'trumps', marked: marked?.includes(key) }}>
            <CardFace
              {card}
              order={whole ? order : undefined}
              covered={!whole || place < length - 1 || row < rows.length - 1}
              dimmed={lit && !lit.includes(key)}
            />
          </span>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .cards {
    --card-width: calc(var(--index-width) / 0.42);
    display: grid;
    gap: 1px;
    width: max-content;
  }

  .cards div {
    display: flex;
  }

  span {
    position: relative;
    width: var(--index-width);
    height: calc(var(--card-width) * 0.78);
  }

  .whole {
    padding: 0 calc(var(--card-width) * 0.58) calc(var(--card-width) * 0.62) 0;
  }

  .cut span {
    overflow: hidden;
    border-radius: calc(var(--index-width) * 0.16);
    box-shadow: 0 0 0 0.5px rgba(40, 30, 10, 0.5);
  }

  .cut .marked {
    z-index: 1;
    box-shadow: 0 0 0 2px var(--red);
  }

  /* The star that marks a trump is cut off, so a gold tint and underline mark it instead. */
  .cut .trump::after {
    content: '';
    position: absolute;
    inset: 0;
    border-bottom: 2px solid var(--accent-dark);
    background: #ffe9a8;
    mix-blend-mode: multiply;
  }
</style>
