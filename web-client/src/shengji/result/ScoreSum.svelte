<!-- @component The attackers' total, and how failed throws and the kitty add to it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult, Rules, Seat } from '../../protocol';
  import CardRow from '../cards/CardRow.svelte';
  import type { Order } from '../rules/order';
  import { scoringOf } from '../rules/scoring';
  import { sumOf } from './sum';

  interface Props {
    result: HandResult;
    /** What failed throws added to the attackers' points. */
    penalty: number;
    rules: Rules;
    order: Order;
    nameAt: (seat: Seat) => string;
    /** In duplicate play, no total wins the hand. */
    onlyPoints?: boolean;
  }

  let { result, penalty, rules, order, nameAt, onlyPoints }: Props = $props();

  const { multiplier } = $derived(result);
  /** Whether the kitty had points, and the last trick decided who got them. */
  const counted = $derived(result.kitty_points > 0 && result.forfeited_by === undefined && !result.surrendered);
</script>

<div class="score-sum">
  <div>
    {#if result.surrendered}
      <p class="sum surrender">{t.bidding.surrendered(nameAt(result.bankers?.[0] ?? 0))}</p>
    {:else}
      <p class="soft">
        {result.bid ? t.bidding.total(result.bid) : t.result.total(onlyPoints ? undefined : scoringOf(rules).threshold)}
      </p>
      <p class="sum">
        {sumOf(result, penalty)}
        <strong>{result.total}</strong>
      </p>
    {/if}
    {#if penalty}<p class="soft">{t.result.penalty(penalty)}</p>{/if}
    {#if result.points + result.kitty_points * result.multiplier < 0}
      <p class="soft">{t.result.neverNegative}</p>
    {/if}
    {#if result.forfeited_by !== undefined}<p class="warning">
        {t.result.forfeited(nameAt(result.forfeited_by))}
      </p>{/if}
  </div>
  {#if result.kitty.length}<div class="kitty">
      <CardRow cards={result.kitty} {order} />
      <p class="soft">{result.surrendered ? t.table.kitty : multiplier ? t.result.kittyTaken : t.result.kittyKept}</p>
      {#if counted && multiplier > 1}
        <p class="soft">{t.result.kittySum(result.kitty_points, t.result.multiplied[rules.kitty])}</p>
      {:else if counted && multiplier === 0 && rules.kitty === 'ruffed'}
        <p class="soft">{t.result.notRuffed}</p>
      {/if}
    </div>{/if}
</div>

<style>
  .score-sum {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    text-align: center;
  }

  .soft {
    font-size: var(--font-13);
  }

  .sum {
    font-size: 1.25rem;
    line-height: 1.1;
  }

  .surrender {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  strong {
    font: 700 clamp(1.875rem, 5.5vh, 3rem) / 1.1 var(--font-display);
  }

  .kitty {
    --card-width: var(--kitty-card, clamp(40px, 6.5vh, 52px));
    --card-step: 0.56;
    display: grid;
    justify-items: center;
  }

  .kitty p:first-of-type {
    margin-top: var(--space-1);
  }

  :global(.elder) .kitty {
    --card-width: 50px;
  }
</style>
