<!-- @component The counter as a strip: for each suit, how many cards are out, and as many of the highest as fit. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import CardLabel from '../cards/CardLabel.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel, rankOf, suitOf } from '../rules/cards';
  import Counter from './Counter.svelte';
  import { unseenIn } from './unseen';

  let { room }: { room: Room } = $props();

  let open = $state(false);
</script>

<button class="counter paper" aria-label={t.table.counterTitle} onclick={() => (open = true)}>
  {#each unseenIn(room) as { group, cards, total } (group)}
    <span class="suit">
      <b class="total"><SuitIcon suit={group} />{total}</b>
      <span class="highest">
        {#each cards.filter(({ count }) => count) as { card, count } (card)}
          {const rank = $derived(rankOf(card))}
          <span>
            {#if rank && suitOf(card) === (group === 'trumps' ? room.order.trump : group)}
              <b>{rankLabel(rank)}</b>
            {:else}
              <CardLabel {card} />
            {/if}
            {#if count > 1}×{count}{/if}
          </span>
        {/each}
      </span>
    </span>
  {/each}
</button>
{#if open}<Dialog title={t.table.counterTitle} onclose={() => (open = false)}><Counter {room} /></Dialog>{/if}

<style>
  .counter {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    gap: 1px var(--space-2);
    padding: 2px var(--space-1);
    border-radius: 0;
    box-shadow: none;
    font-size: var(--plate-text);
    line-height: 1.3;
  }

  @media (orientation: landscape) {
    .counter {
      grid-template-rows: auto;
    }
  }

  .suit,
  .suit :is(span, .total) {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  .total {
    flex: none;
    gap: 1px;
    width: 2.9em;
    margin-right: 0.3em;
    padding-left: 2px;
    border-radius: 4px;
    background: #e6d9b8;
  }

  /* The cards that don't fit wrap out of sight. */
  .suit .highest {
    flex-wrap: wrap;
    align-content: flex-start;
    gap: 0 0.7em;
    height: 1.3em;
    overflow: hidden;
  }
</style>
