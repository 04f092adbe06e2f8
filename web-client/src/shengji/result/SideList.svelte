<!-- @component The seats of each side at the end of a hand, the winners first, with their rises and new levels. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult, Rules, Seat } from '../../protocol';
  import RoleBadge from '../board/RoleBadge.svelte';
  import { rankLabel } from '../rules/cards';
  import { seatsOf } from '../rules/seats';
  import { heldShort, winnersOf } from '../rules/sides';

  interface Props {
    result: HandResult;
    rules: Rules;
    banker: Seat | null;
    nameAt: (seat: Seat) => string;
  }

  let { result, rules, banker, nameAt }: Props = $props();

  const winners = $derived(winnersOf(result, result.levels.length));
  const losers = $derived(seatsOf(result.levels.length).filter((seat) => !winners.includes(seat)));
  const sideName = (bankers: boolean) => (bankers ? t.result.bankers : t.result.attackers);
</script>

{#snippet side(heading: string, seats: Seat[], rise: number)}
  <ul aria-label={heading}>
    {#each seats as seat (seat)}
      {const own = $derived(result.rises?.[seat] ?? rise)}
      <li>
        {#if seat === banker}<RoleBadge role="banker" /><span class="spoken-only">{t.table.banker}</span>{/if}
        <span class="grow clipped">{nameAt(seat)}</span>
        {#if own}<span class="rise" role="img" aria-label={t.result.rise(own)}>+{own}</span>{/if}
        <strong>{t.table.ownLevel(rankLabel(result.levels[seat] ?? '2'))}</strong>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="sides">
  <h3>
    {t.result.sideWon(sideName(result.held))}
    {#if heldShort(result, rules)}<span>· {t.result.shortSide}</span>{/if}
  </h3>
  {@render side(sideName(result.held), winners, result.rise)}
  <h3 class="lost">{sideName(!result.held)}</h3>
  {@render side(sideName(!result.held), losers, 0)}
</div>

<style>
  .sides {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
    font-size: clamp(var(--font-12), 1.8vh, var(--font-15));
    line-height: max(1.4em, min(2.8vh, 26px));
    text-align: left;
  }

  h3 {
    font-size: 1em;
  }

  h3 span {
    font-weight: 400;
  }

  .lost {
    margin-top: 2px;
    border-top: 1px solid var(--line);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }

  /* Two seats share a line, unless a name needs more. */
  li {
    position: relative;
    display: flex;
    flex: auto;
    min-width: calc(50% - var(--space-3) / 2);
    align-items: center;
    gap: 3px;
    white-space: nowrap;
  }

  /* An odd seat keeps to its own column. */
  ul::after {
    content: '';
    width: calc(50% - var(--space-3) / 2);
  }

  .rise {
    padding: 0 3px;
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    font-weight: 700;
    line-height: 1.3;
  }
</style>
