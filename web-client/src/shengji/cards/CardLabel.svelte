<!-- @component A card as its suit and rank, as large as the text around it. It needs a light ground. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Card } from '../../protocol';
  import { rankLabel, rankOf, suitOf } from '../rules/cards';
  import SuitIcon from './SuitIcon.svelte';

  let { card }: { card: Card } = $props();

  const suit = $derived(suitOf(card));
  const rank = $derived(rankOf(card));
</script>

<b style:color={suit ? `var(--suit-${suit})` : card === 'JK' ? 'var(--red)' : 'var(--ink)'}>
  {#if suit && rank}<SuitIcon {suit} />{rankLabel(rank)}{:else}{t.cards.jokerLabels[card === 'JK' ? 1 : 0]}{/if}
</b>

<style>
  b {
    display: inline-flex;
    flex: none;
    align-items: center;
    white-space: nowrap;
  }
</style>
