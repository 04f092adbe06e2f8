<!-- @component The latest round's tables, and how far each has come. The organiser can put the AI in at each. -->
<script lang="ts">
  import type { Tournament, TournamentSeat, TournamentTable } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { roomPath } from '../../shared/routes';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { membersOf } from '../rules/seats';
  import { tournaments } from './api';
  import type { Feed } from './feed.svelte';
  import { SEATS } from './format';
  import { words } from './messages';
  import { tableText } from './progress';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  let covering = $state.raw<TournamentTable>();

  const coverable = ({ seats }: TournamentTable) =>
    seats.flatMap((seat) => (seat && seat.status !== 'covered' && seat.player !== guest.current?.id ? [seat] : []));

  function cover({ player, name }: TournamentSeat) {
    covering = undefined;
    void feed.act(() => tournaments.cover(feed.id, { player }).then(() => notice.show(words().covered(name))));
  }
</script>

<ul class="stack">
  {#each tournament.progress as table (table.table)}
    {const inPlay = $derived(tournament.state === 'playing' && !table.finished)}
    {const isOwn = $derived(table.table === tournament.own?.table)}
    <li class="stack">
      <div class="row">
        <h2 class={{ own: isOwn }}>{words().table(table.table)}</h2>
        <span class="grow soft state">{tableText(tournament, table)}</span>
        {#if table.finished}<Icon name="check" />{/if}
      </div>
      <div class="pairs">
        {#each [0, 1] as team (team)}
          <div class="team-{team}">
            {#each membersOf(team, SEATS).map((seat) => table.seats[seat]) as person, place (place)}
              <p>
                <bdi class={{ soft: !person }}>{person?.name ?? words().ai}</bdi>
                {#if inPlay && person && person.status !== 'playing'}
                  <span class="warning">({words()[`${person.status}Tag`]})</span>
                {/if}
              </p>
            {/each}
          </div>
        {/each}
      </div>
      {#if inPlay}
        <div class="row wrapping">
          {#if table.room && !isOwn}
            <a
              class="button small"
              href={roomPath(table.room)}
              aria-label={words().watchTable(table.table)}
              onclick={router.link}
            >
              <Icon name="eye" />{words().watch}
            </a>
          {/if}
          {#if tournament.organiser && coverable(table).length}
            <button class="button small" aria-label={words().coverAt(table.table)} onclick={() => (covering = table)}>
              <Icon name="robot" />{words().cover}
            </button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

{#if covering}
  <Dialog title={words().coverAt(covering.table)} onclose={() => (covering = undefined)}>
    <p>{words().coverHelp}</p>
    {#each coverable(covering) as person (person.player)}
      <button class="button" onclick={() => cover(person)}>
        <span>
          <bdi>{person.name}</bdi>
          {#if person.status === 'awaited'}<span class="soft">({words().awaitedTag})</span>{/if}
        </span>
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  li {
    gap: var(--space-2);
  }

  li + li {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: 1.0625rem;
    white-space: nowrap;
  }

  .own {
    color: var(--accent-light);
  }

  .state {
    text-align: right;
  }

  .warning {
    display: inline-block;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  .pairs div {
    padding-left: var(--space-2);
    border-left: 3px solid var(--team-even);
  }

  .pairs .team-1 {
    border-color: var(--team-odd);
  }
</style>
