<!-- @component A seat's choice beside the coach's, in cards `--index-width` wide. Those that differ are marked. -->
<script lang="ts">
  import type { Card } from '../../../protocol';
  import CardGrid from '../../cards/CardGrid.svelte';
  import { rowsOf } from '../../cards/grid';
  import { keysOf } from '../../rules/cards';
  import { sorted } from '../../rules/order';
  import { decisionAt, type Replay } from '../frames';
  import { words } from '../messages';
  import { choiceName, type AnyRemark } from './remarks';

  let { replay, remark }: { replay: Replay; remark: AnyRemark } = $props();

  const { kind, frame } = $derived(decisionAt(replay, remark.event));
  const did = $derived(words().coach.did[kind]);
  const would = $derived(words().coach.would[kind]);
</script>

{#snippet choice(label: string, cards: Card[], other: Card[], name?: string)}
  <span class="choice">
    <small>{label}</small>
    {#if name}<strong>{name}</strong>{:else}<CardGrid
        rows={rowsOf(sorted(cards, frame.order), 14)}
        order={frame.order}
        marked={keysOf(cards).filter((key) => !keysOf(other).includes(key))}
      />{/if}
  </span>
{/snippet}

<span class="comparison">
  {#if 'ask' in remark}
    {const { chosen, better } = $derived(remark)}
    {@render choice(did, chosen.cards, better.cards, choiceName(remark, chosen))}
    {@render choice(would, better.cards, chosen.cards, choiceName(remark, better))}
  {:else}
    {@render choice(did, remark.chosen, remark.better)}
    {@render choice(would, remark.better, remark.chosen)}
  {/if}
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
