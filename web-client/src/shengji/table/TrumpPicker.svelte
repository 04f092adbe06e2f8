<!-- @component The trumps that the banker may name, each with how many trumps it would make of my hand. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Trump } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { SUITS } from '../rules/cards';
  import { groupOf } from '../rules/order';
  import type { Bidding } from './bidding.svelte';
  import FeltPanel from './FeltPanel.svelte';

  let { room, bidding }: { room: Room; bidding: Bidding } = $props();

  const TRUMPS: Trump[] = [...SUITS, 'none'];

  function heldWith(trump: Trump): number {
    const order = { ...room.order, trump };
    return room.view.hand.filter((card) => groupOf(card, order) === 'trumps').length;
  }
</script>

<FeltPanel heading={t.bidding.trumpsHeld} columns={[2, 3]}>
  {#each TRUMPS as trump (trump)}
    <button class={trump} aria-pressed={bidding.choice.trump === trump} onclick={() => bidding.choose({ trump })}>
      {#if trump === 'none'}
        {t.cards.noTrump}
      {:else}
        <span class="suit"><SuitIcon suit={trump} /></span><span class="spoken-only">{t.cards.groups[trump]}</span>
      {/if}
      <small>{isTextLarge() ? t.comfort.held(heldWith(trump)) : t.bidding.trumpCount(heldWith(trump))}</small>
    </button>
  {/each}
</FeltPanel>

<style>
  button {
    gap: 0 0.25em;
  }

  .none {
    grid-column: span 2;
  }

  .suit {
    display: flex;
    font-size: 1.4em;
  }

  small {
    font-size: max(var(--font-12), 0.85em);
    font-weight: 400;
  }
</style>
