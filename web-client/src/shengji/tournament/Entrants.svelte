<!-- @component Who has entered, partners together. The organiser can drop each of them. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Tournament, TournamentEntrant } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import { tournaments } from './api';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';
  import { peopleOf } from './progress';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const mayDrop = $derived(tournament.organiser && tournament.state !== 'finished');
  let dropping = $state.raw<TournamentEntrant>();
</script>

<h2 class="heading">{words().players(peopleOf(tournament).length)}</h2>
{#if tournament.entrants.length}
  <ul>
    {#each tournament.entrants as pair (pair[0]?.player)}
      <li>
        {#each pair as entrant (entrant.player)}
          {const isMe = $derived(entrant.player === guest.current?.id)}
          <div class="row">
            <span class={['grow', { own: isMe }]}>
              <bdi>{entrant.name}</bdi>
              {#if entrant.withdrawn}<span class="soft">({words().gone})</span>{/if}
            </span>
            {#if mayDrop && !entrant.withdrawn && !isMe}
              <button
                class="button small bare soft"
                aria-label={words().dropWho(entrant.name)}
                onclick={() => (dropping = entrant)}
              >
                {words().drop}
              </button>
            {/if}
          </div>
        {/each}
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">{t.refusals.no_entrants}</p>
{/if}

{#if dropping}
  {const { player, name } = $derived(dropping)}
  <Confirm
    action={words().drop}
    question={words().confirmDrop(name)}
    onconfirm={() => feed.act(() => tournaments.drop(feed.id, player))}
    onclose={() => (dropping = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    display: grid;
    align-content: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
  }

  .row {
    min-height: 1.75rem;
  }

  .own {
    color: var(--accent-light);
    font-weight: 700;
  }
</style>
