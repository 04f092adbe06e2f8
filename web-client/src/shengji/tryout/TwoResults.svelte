<!-- @component How a tryout ended for one seat, beside how the hand really did. -->
<script lang="ts">
  import { tryout as en } from '../../i18n/en/tryout';
  import { language, t } from '../../i18n/language.svelte';
  import { tryout as zh } from '../../i18n/zh/tryout';
  import type { HandResult, Seat } from '../../protocol';
  import { winnersOf } from '../rules/sides';
  import { signed } from '../rules/solo';

  interface Props {
    tried: HandResult;
    original: HandResult;
    seat: Seat;
    onlyPoints: boolean;
  }

  let { tried, original, seat, onlyPoints }: Props = $props();

  const words = $derived({ en, zh }[language.code]);
  const results = $derived([tried, original]);
  const won = (result: HandResult) => winnersOf(result, tried.levels.length).includes(seat);

  function outcomeOf(result: HandResult): string {
    if (result.gains) return signed(result.gains[seat] ?? 0);
    return won(result) ? words.won(result.rises?.[seat] ?? result.rise) : words.lost(result.rise);
  }
</script>

<table aria-label={words.title}>
  <thead>
    <tr>
      <td></td>
      <th scope="col">{words.tried}</th>
      <th scope="col">{words.original}</th>
    </tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">{words.side}</th>
      {#each results as result, column (column)}
        <td>{won(result) === result.held ? t.result.bankers : t.result.attackers}</td>
      {/each}
    </tr>
    <tr>
      <th scope="row">{words.points}</th>
      {#each results as { surrendered, total }, column (column)}
        <td>{surrendered ? t.bidding.surrender : total}</td>
      {/each}
    </tr>
    {#if !onlyPoints}<tr>
        <th scope="row">{tried.gains ? t.bidding.score : words.outcome}</th>
        {#each results as result, column (column)}<td class={{ won: won(result) }}>{outcomeOf(result)}</td>{/each}
      </tr>{/if}
  </tbody>
</table>

<style>
  table {
    overflow: hidden;
    border-spacing: 0;
    border-radius: var(--radius);
    background: var(--well);
    font-size: var(--font-14);
    line-height: 1.2;
    text-align: center;
  }

  th,
  td {
    padding: clamp(2px, 1vh - 3px, 8px) var(--space-1);
  }

  th {
    color: var(--text-soft);
    font-size: var(--font-12);
    font-weight: 400;
  }

  tbody tr > * {
    border-top: 1px solid var(--line);
  }

  td {
    font-weight: 700;
  }

  .won {
    color: var(--on-accent);
    background: var(--accent-light);
  }
</style>
