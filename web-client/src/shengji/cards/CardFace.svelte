<!--
@component A card, `--card-width` wide. Its index and marks lie within the left 42 and top 90 of 100 × 140 units,
which is all that overlapping leaves in sight. Whatever holds it gives it a name.
-->
<script lang="ts">
  import type { Card } from '../../protocol';
  import { pointsOf, rankOf, suitOf } from '../rules/cards';
  import { groupOf, type Order } from '../rules/order';
  import Figure from './Figure.svelte';
  import { JOKER_STROKES, RANK_STROKES, STAR, SUIT_SHAPES } from './paths';

  interface Props {
    card: Card;
    order?: Order;
    dimmed?: boolean;
    /** Whether the next card lies on it. Then it has no picture, of which only a sliver would show. */
    covered?: boolean;
  }

  let { card, order, dimmed = false, covered = false }: Props = $props();

  const suit = $derived(suitOf(card));
  const rank = $derived(rankOf(card));
  const trump = $derived(order !== undefined && groupOf(card, order) === 'trumps');
  // The big joker has two stars, so that colour isn't all that tells it from the small one.
  const secondMark = $derived(card === 'JK' || (trump && pointsOf(card) > 0));
</script>

{#snippet picture()}
  {#if !suit}
    <Figure who="joker" />
  {:else if rank === 'J' || rank === 'Q' || rank === 'K'}
    <Figure who={rank} />
    <path class="emblem" d={SUIT_SHAPES[suit]} transform="translate(56 104) scale(.22)" />
  {:else}
    <path d={SUIT_SHAPES[suit]} transform="translate(42 80) scale(.5)" />
  {/if}
{/snippet}

<svg
  class={{ red: card === 'JK', trump }}
  style:color={suit && `var(--suit-${suit})`}
  viewBox="0 0 100 140"
  aria-hidden="true"
>
  {#if suit && rank}
    <path class="letters" d={RANK_STROKES[rank]} transform="translate(10.5 9.5) scale(.96)" stroke-width="5.6" />
    <path d={SUIT_SHAPES[suit]} transform="translate(7.5 46) scale(.27)" />
  {:else}
    <path class="letters" d={JOKER_STROKES} transform="translate(13.5 6.5) scale(1.25 1)" stroke-width="2.7" />
  {/if}
  {#if !covered}{@render picture()}{/if}
  {#if trump || !suit}<path class="mark" d={STAR} transform="translate({secondMark ? 13.5 : 21} 83)" />{/if}
  {#if card === 'JK'}
    <path class="mark" d={STAR} transform="translate(28.5 83)" />
  {:else if order && pointsOf(card)}
    <circle class="coin" cx={secondMark ? 28.5 : 21} cy="82.5" r="3.8" />
  {/if}
  {#if dimmed}<rect class="shade" width="100" height="140" rx="9" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.09);
    color: var(--ink);
    background: linear-gradient(150deg, #fff, var(--paper) 40%, var(--paper-shade));
    box-shadow:
      0 0 0 0.5px rgba(40, 30, 10, 0.45),
      -1px 1px 4px rgba(0, 0, 0, 0.28);
    fill: currentColor;
  }

  .red {
    color: var(--red);
  }

  .trump {
    background: linear-gradient(150deg, #fff7dd, var(--paper-trump) 40%, #f6e0a6);
  }

  .shade {
    fill: var(--felt);
    opacity: 0.34;
  }

  .letters {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .emblem {
    fill: var(--paper);
  }

  .mark {
    fill: var(--accent-dark);
  }

  .coin {
    fill: none;
    stroke: var(--felt-light);
    stroke-width: 3;
  }
</style>
