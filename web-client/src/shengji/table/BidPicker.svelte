<!-- @component Every bid, from the highest down, with its stake. Those that are no longer low enough are disabled. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Rules } from '../../protocol';
  import { BIDS, stakeOf } from '../rules/solo';
  import type { Bidding } from './bidding.svelte';
  import FeltPanel from './FeltPanel.svelte';

  let { bidding, rules }: { bidding: Bidding; rules: Rules } = $props();
</script>

<FeltPanel heading={t.bidding.lowestBanks} columns={[4, 8]}>
  {#each BIDS as points (points)}
    {const stake = $derived(stakeOf(points, rules))}
    <button
      aria-label={t.common.list([String(points), t.bidding.stake(stake)])}
      aria-pressed={bidding.choice.points === points}
      disabled={!bidding.prompt?.bids?.includes(points)}
      onclick={() => bidding.choose({ points })}
    >
      <span>{points}</span>{#if stake > 1}<small>×{stake}</small>{/if}
    </button>
  {/each}
</FeltPanel>

<style>
  span {
    font-size: 1.05em;
    letter-spacing: -0.03em;
  }

  small {
    margin-left: 1px;
    color: var(--text-warning);
    font-size: max(var(--font-12), 0.65em);
    font-weight: 400;
  }
</style>
