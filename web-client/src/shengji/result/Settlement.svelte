<!-- @component What a hand of sandaha was worth: its outcome and stake, and each seat's gain and score. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult, Rules, Seat } from '../../protocol';
  import RoleBadge from '../board/RoleBadge.svelte';
  import { seatsOf } from '../rules/seats';
  import { signed } from '../rules/solo';

  interface Props {
    result: HandResult;
    rules: Rules;
    nameAt: (seat: Seat) => string;
    /** The viewer's seat, which is marked. */
    own?: Seat | null;
  }

  let { result, rules, nameAt, own = null }: Props = $props();

  const { bid, stake = 1, gains = [], scores = [], bankers, held } = $derived(result);
  const ranked = $derived(seatsOf(scores.length).sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)));
  const terms = $derived([
    t.bidding.bid(bid),
    t.bidding.stake(stake),
    ...(held && rules.banker_wins_double ? [t.bidding.wonDouble] : []),
  ]);
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{terms.join(' · ')}</th>
      <th scope="col">{t.bidding.thisHand}</th>
      <th scope="col">{t.bidding.score}</th>
    </tr>
  </thead>
  <tbody>
    {#each ranked as seat (seat)}
      {const gain = $derived(gains[seat] ?? 0)}
      <tr class={{ own: seat === own }}>
        <th scope="row">
          <span class="row">
            <span class="two-lines">{nameAt(seat)}</span>
            {#if bankers?.includes(seat)}<RoleBadge role="banker" /><span class="spoken-only">
                {t.table.banker}
              </span>{/if}
          </span>
        </th>
        <td><span class={['gain', { won: gain > 0 }]}>{signed(gain)}</span></td>
        <td><strong>{signed(scores[seat] ?? 0)}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    border-radius: var(--radius);
    background: var(--well);
    font-size: clamp(var(--font-14), 2vh, 1.0625rem);
    font-variant-numeric: tabular-nums;
    line-height: max(1.35em, min(4vh, 34px));
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0 var(--space-2) 0 0;
    font-weight: inherit;
  }

  /* The names take the width that the figures leave. */
  th:first-child {
    width: 100%;
    max-width: 0;
    padding: 0 var(--space-1) 0 var(--space-2);
    text-align: left;
  }

  thead th {
    color: var(--text-soft);
    font-size: var(--font-12);
    line-height: 1.2;
    height: clamp(19px, 4vh, 30px);
  }

  thead th:first-child {
    white-space: normal;
  }

  thead th + th {
    padding-left: var(--space-1);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .row {
    position: relative;
    gap: var(--space-1);
  }

  .two-lines {
    padding: 1px 0;
    line-height: 1.2;
    white-space: normal;
  }

  .own {
    font-weight: 700;
  }

  .gain {
    padding: 0 0.45em;
    border-radius: 999px;
  }

  .won {
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
