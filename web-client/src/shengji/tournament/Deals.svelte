<!-- @component What every table and the AI made of one deal, in the rounds that I may see. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain, t } from '../../i18n/language.svelte';
  import type { RoundDeals, Tournament } from '../../protocol';
  import { Remote } from '../../shared/net/remote.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import { rankLabel } from '../rules/cards';
  import { tournaments } from './api';
  import DealRow from './DealRow.svelte';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';
  import { ownTable, roundsOver } from './progress';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);

  /** The round in play is open to those who have finished it, and to an organiser who has no seat. */
  const latest = $derived(
    (ownTable(tournament)?.finished ?? tournament.organiser) ? tournament.round : roundsOver(tournament),
  );
  const round = $derived(Math.min(feed.shown.round ?? latest, latest));
  const number = $derived(feed.shown.deal ?? 1);
  const answer = new Remote<RoundDeals>();
  const deals = $derived(answer.value?.round === round ? answer.value : undefined);
  const deal = $derived(deals?.deals[number - 1]);
  const load = () => answer.load(tournaments.deals(feed.id, round));

  // Each answer of the feed prompts another request, until this round's results are final.
  $effect(() => {
    if (round && tournament) untrack(() => deals?.provisional !== false && load());
  });
</script>

{#if !latest}
  <p class="soft">{words().dealsLater}</p>
{:else}
  <Choice
    label={words().round}
    value={round}
    values={upTo(latest)}
    name={String}
    onchoose={(round) => (feed.shown = { view: 'deals', round })}
  />
  <Choice
    label={words().deal}
    value={number}
    values={upTo(tournament.hands)}
    name={String}
    onchoose={(deal) => (feed.shown = { view: 'deals', round, deal })}
  />
  {#if deal?.results.length}
    <p class="soft">{words().dealHelp(rankLabel(deal.level))}</p>
    <ul class="stack">
      {#each [...deal.results].sort((one, other) => other.total - one.total) as result (result.table)}
        <DealRow {result} banker={deal.banker} />
      {/each}
    </ul>
    {#if deals?.provisional}<p class="soft">{words().dealsProvisional}</p>{/if}
  {:else if deals}
    <p class="soft">{words().unplayed}</p>
  {:else if answer.failure}
    <p class="warning" role="alert">{explain(answer.failure)}</p>
    <TryAgain failure={answer.failure} onretry={load} />
  {:else}
    <p class="soft">{t.common.loading}</p>
  {/if}
{/if}
