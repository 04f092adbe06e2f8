<!-- @component The trump suit, and the level in a game that has levels. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Rules } from '../../protocol';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import { rankLabel } from '../rules/cards';
  import type { Order } from '../rules/order';
  import { isSolo } from '../rules/solo';

  let { order, rules }: { order: Order; rules: Rules } = $props();

  const { trump } = $derived(order);
  const level = $derived(isSolo(rules) ? '' : rankLabel(order.level));
  const name = $derived(
    trump === null ? t.table.undecided : trump === 'none' ? t.cards.noTrump : t.cards.groups[trump],
  );
</script>

<span role="img" aria-label={level ? t.common.list([name, `${t.table.level} ${level}`]) : name}>
  {#if trump === null}?{:else if trump === 'none'}<small>{t.table.jokers}</small>{:else}<SuitIcon suit={trump} />{/if}
  {level}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-width: 3em;
    height: 1.45em;
    padding: 0 var(--space-1);
    border-radius: 6px;
    color: var(--ink);
    background: var(--paper-trump);
    box-shadow: 0 0 0 1px var(--line);
    font-weight: 700;
    white-space: nowrap;
  }

  small {
    font-size: max(var(--font-12), 0.75em);
  }
</style>
