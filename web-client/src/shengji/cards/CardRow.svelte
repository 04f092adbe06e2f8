<!-- @component Overlapping cards, which wrap when there is no room for one row. -->
<script lang="ts">
  import type { Card } from '../../protocol';
  import { keyed, keysOf } from '../rules/cards';
  import type { Order } from '../rules/order';
  import CardFace from './CardFace.svelte';
  import { cardNames } from './names';

  interface Props {
    cards: Card[];
    order?: Order;
    /** If given, the cards that are not among these are dimmed. */
    highlighted?: Card[];
  }

  let { cards, order, highlighted = cards }: Props = $props();
</script>

<div role="img" aria-label={cardNames(highlighted)}>
  {#each keyed(cards) as { key, card }, place (key)}
    <span>
      <CardFace {card} {order} covered={place < cards.length - 1} dimmed={!keysOf(highlighted).includes(key)} />
    </span>
  {/each}
</div>

<style>
  div {
    --step: calc(var(--card-width) * var(--card-step, 0.42));
    display: flex;
    flex-wrap: wrap;
    padding: 0 calc(var(--card-width) - var(--step)) calc(var(--card-width) * 0.62) 0;
  }

  span {
    position: relative;
    width: var(--step);
    height: calc(var(--card-width) * 0.78);
  }
</style>
