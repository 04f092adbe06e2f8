<!-- @component Everyone's scores. Their hands show only after my own, even on an earlier day, whose records are open. -->
<script lang="ts">
  import type { DailyDeal, DailyEntry } from '../../protocol';
  import Ranking from '../../shared/days/Ranking.svelte';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import { signed } from '../rules/solo';
  import HandScore from './HandScore.svelte';
  import { dailyWords } from './messages';

  let { deal }: { deal: DailyDeal } = $props();

  const words = $derived(dailyWords());
  /** The hands in each column. Large text leaves room for one. */
  const columns = $derived(!deal.attempt?.finished ? [] : isTextLarge() ? [[0, 1]] : [[0], [1]]);
  const heads = $derived(columns.map((places) => places.map((place) => words.shortRoles[place]).join(' ')));
  // Names and ranks may be shared, and records are not.
  const isOwn = ({ hands }: DailyEntry) => deal.own !== null && hands[0]?.record === deal.own.hands[0]?.record;
  const rows = $derived(deal.own && !deal.entries.some(isOwn) ? [...deal.entries, deal.own] : deal.entries);
</script>

<section class="paper stack">
  <div class="row">
    <h2 class="heading grow">{words.ranking}</h2>
    {#if deal.total}<p class="soft">{words.finished(deal.total)}</p>{/if}
  </div>
  {#if rows.length}
    <Ranking label={words.ranking} heads={[...heads, duplicateWords().score]} {rows} {isOwn}>
      {#snippet cells({ name, hands, score })}
        {#each columns as places, column (column)}
          <td>
            <div class="stack">
              {#each places as place (place)}<HandScore {name} {hands} {place} />{/each}
            </div>
          </td>
        {/each}
        <td><strong>{signed(score)}</strong></td>
      {/snippet}
    </Ranking>
  {:else}
    <p class="soft">{deal.date < deal.today ? words.nobodyOnTheDay : words.nobody}</p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  td .stack {
    gap: 2px;
  }

  section :global(:is(td, th)) {
    padding: var(--space-1) 3px;
  }
</style>
