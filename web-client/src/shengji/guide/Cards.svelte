<!-- @component Cards over a label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardRow from '../cards/CardRow.svelte';
  import { getGuide } from './context';
  import { cardsIn, orderUnder } from './examples';

  interface Props {
    cards: string;
    /** If given, the other cards are dimmed. */
    highlighted?: string;
    children?: Snippet;
  }

  let { cards, highlighted = cards, children }: Props = $props();

  const { rules } = $derived(getGuide());
</script>

<div class="cards">
  <CardRow cards={cardsIn(cards)} highlighted={cardsIn(highlighted)} order={orderUnder(rules)} />
  {#if children}<span>{@render children()}</span>{/if}
</div>

<style>
  .cards {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--font-13);
    text-align: center;
  }
</style>
