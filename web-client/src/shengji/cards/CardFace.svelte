<!--
@component A card, `--card-width` wide. Its index and marks lie within the left 42 and top 90 of 100 × 140 units,
which is all that overlapping leaves in sight. A shorter `--card-height` cuts off its foot. Whatever holds it gives it a name.
-->
<script lang="ts">
  import { language } from '../../i18n/language.svelte';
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
    /** Whether its marks lie beside its index, within the left 57 and top 77 units. It then has no picture. */
    wide?: boolean;
  }

  let { card, order, dimmed = false, covered = false, wide = false }: Props = $props();

  const suit = $derived(suitOf(card));
  const rank = $derived(rankOf(card));
  const trump = $derived(order !== undefined && groupOf(card, order) === 'trumps');
  const secondMark = $derived(trump && pointsOf(card) > 0);
</script>

<!-- The big joker's index is light on dark, so that colour isn't all that tells it from the small one. -->
{#snippet joker(big: boolean)}
  {#if big}<rect x="3" y="3" width="36" height="73" rx="6" />{/if}
  <g class={{ reversed: big }} transform="translate(8 8.5)" stroke-width="4.6">
    {#if language.code === 'zh'}
      <path class="letters" d={JOKER_STROKES[big ? 'JK' : 'jk']} />
      <path class="letters" d={JOKER_STROKES.king} transform="translate(0 35)" />
    {:else}
      <path d={JOKER_STROKES.cap} transform="translate(-1.3 -1) scale(1.1)" />
      {#each big ? [40, 57] : [45] as y (y)}<path d={STAR} transform="translate(13 {y}) scale(1.3)" />{/each}
    {/if}
  </g>
{/snippet}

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
  class={{ red: card === 'JK', trump, dimmed }}
  style:color={suit && `var(--suit-${suit})`}
  viewBox="0 0 100 140"
  preserveAspectRatio="xMinYMin slice"
  aria-hidden="true"
>
  {#if suit && rank}
    <path class="letters" d={RANK_STROKES[rank]} transform="translate(10.5 9.5) scale(.96)" stroke-width="5.6" />
    <path d={SUIT_SHAPES[suit]} transform="translate(7.5 46) scale(.27)" />
  {:else}
    {@render joker(card === 'JK')}
  {/if}
  {#if !covered && !wide}{@render picture()}{/if}
  {#if trump}<path
      class="mark"
      d={STAR}
      transform="translate({wide ? '48 16' : `${secondMark ? 13.5 : 21} 83`})"
    />{/if}
  {#if order && pointsOf(card)}
    <circle class="coin" cx={wide ? 48 : secondMark ? 28.5 : 21} cy={wide ? 62 : 82.5} r="3.8" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: var(--card-width);
    height: var(--card-height, calc(var(--card-width) * 1.4));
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

  /* The paper turns grey, and the ink stays as clear as it was. */
  .dimmed {
    background: #cfd0cb;
  }

  .reversed {
    color: #fff;
    fill: #fff;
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
