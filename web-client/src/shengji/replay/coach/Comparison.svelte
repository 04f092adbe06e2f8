<!-- @component A seat's choice beside the coach's, in cards `--index-width` wide. Those that differ are marked. -->
<script lang="ts">
  import type { Card, Remark } from '../../../protocol';
  import CardGrid from '../../cards/CardGrid.svelte';
  import { rowsOf } from '../../cards/grid';
  import { keysOf } from '../../rules/cards';
  import { sorted } from '../../rules/order';
  import { decisionAt, type Replay } from '../frames';
  import { words } from '../messages';

  let { replay, remark }: { replay: Replay; remark: Remark } = $props();

  const { kind, frame } = $derived(decisionAt(replay, remark.event));
</script>

{#snippet choice(label: string, cards: Card[], other: Card[])}
  <span class="choice">
    <small>{label}</small>
    <CardGrid
      rows={rowsOf(sorted(cards, frame.order), 14)}
      order={frame.order}
      marked={keysOf(cards).filter((key) => !keysOf(other).includes(key))}
    />
  </span>
{/snippet}

<span class="comparison">
  {@render choice(words().coach.did[kind], remark.chosen, remark.better)}
  {@render choice(words().coach.would[kind], remark.better, remark.chosen)}
</span>

<style>
  .comparison {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    text-align: left;
  }

  .choice {
    display: grid;
    align-content: start;
  }

  small {
    color: var(--text-soft);
    font-size: var(--font-12);
    line-height: 17px;
  }
</style>
