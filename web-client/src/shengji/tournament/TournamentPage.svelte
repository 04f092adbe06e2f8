<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Tournament } from '../../protocol';
  import { hasCode } from '../../shared/net/api';
  import { router } from '../../shared/router.svelte';
  import { rulesPath } from '../../shared/routes';
  import Choice from '../../shared/ui/Choice.svelte';
  import Columns from './Columns.svelte';
  import Deals from './Deals.svelte';
  import Entrants from './Entrants.svelte';
  import Entry from './Entry.svelte';
  import type { Feed, View } from './feed.svelte';
  import { words } from './messages';
  import Organiser from './Organiser.svelte';
  import { roomInPlay, stateText } from './progress';
  import RulesFold from './RulesFold.svelte';
  import Standings from './Standings.svelte';
  import Tables from './Tables.svelte';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const VIEWS: View[] = ['standings', 'tables', 'entrants', 'deals'];

  const { name, game, rules, rounds, hands, state, organiser } = $derived(tournament);
  const view = $derived(
    state === 'entering' ? 'entrants' : (feed.shown.view ?? (state === 'playing' ? 'tables' : 'standings')),
  );
  const status = $derived.by(() => {
    if (!feed.failure) return stateText(tournament);
    return hasCode(feed.failure, 'offline') ? t.room.reconnecting : explain(feed.failure);
  });
  const organisesFirst = $derived(organiser && !roomInPlay(tournament));
</script>

<Columns title={name}>
  {#snippet about()}
    <p class="soft">
      <a href={rulesPath(game)} onclick={router.link}>{t.lobby.games[game]}</a>
      · {words().format(rounds, hands)}
    </p>
    <p class={['state', { warning: feed.failure }]} role="status">{status}</p>
  {/snippet}
  {#snippet main()}
    {#if organisesFirst}<Organiser {feed} {tournament} />{/if}
    <Entry {feed} {tournament} />
    {#if organiser && !organisesFirst}<Organiser {feed} {tournament} />{/if}
  {/snippet}
  {#snippet rest()}
    {#if state !== 'entering'}
      <Choice
        wide
        label={words().view}
        value={view}
        values={VIEWS}
        name={(each) => words().views[each]}
        onchoose={(each) => (feed.shown.view = each)}
      />
    {/if}
    <section class="panel stack" aria-label={words().views[view]}>
      {#if view === 'standings'}
        <Standings {tournament} />
      {:else if view === 'tables'}
        <Tables {feed} {tournament} />
      {:else if view === 'entrants'}
        <Entrants {feed} {tournament} />
      {:else}
        <Deals {feed} {tournament} />
      {/if}
    </section>
    <div class="panel rules"><RulesFold {game} {rules} /></div>
  {/snippet}
</Columns>

<style>
  .rules {
    padding-block: var(--space-1);
  }

  .state:not(.warning) {
    color: var(--accent-light);
    font-size: var(--font-14);
    font-weight: 700;
  }
</style>
