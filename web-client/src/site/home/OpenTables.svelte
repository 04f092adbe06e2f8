<!-- @component The listed rooms that have a free seat. With none, or if the server won't say, it shows nothing. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { ListedRoom } from '../../protocol';
  import { api, hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { roomPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';

  const REFRESH_MS = 15_000;
  const SHOWN_AT_FIRST = 3;

  let rooms = $state.raw<ListedRoom[]>([]);
  let unfolded = $state(false);
  let refused = false;

  async function refresh() {
    if (document.hidden || refused) return;
    try {
      const fresh = (await api.listedRooms((await guest.known())?.token)).rooms;
      // Rooms keep their order, and new ones go last, so that a refresh moves as few as it can.
      const order = [...rooms, ...fresh].map(({ id }) => id);
      rooms = fresh.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    } catch (error) {
      refused = hasCode(error, 'bad_passphrase');
      rooms = [];
    }
  }

  void refresh();
  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if rooms.length}
  <section class="panel" aria-labelledby="open-tables">
    <h2 id="open-tables" class="soft">{t.home.openTables}</h2>
    <ul>
      {#each unfolded ? rooms : rooms.slice(0, SHOWN_AT_FIRST) as { id, game, pace, host_name, free_seats } (id)}
        <li>
          <a class="row" href={roomPath(id)} onclick={router.link}>
            <span class="grow">
              <strong class="clipped"><bdi>{host_name ?? t.lobby.games[game]}</bdi></strong>
              <span class="soft">
                {[
                  host_name && t.lobby.games[game],
                  pace !== 'normal' && t.lobby.paces[pace],
                  t.home.freeSeats(free_seats),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
    {#if !unfolded && rooms.length > SHOWN_AT_FIRST}
      <button class="button small bare" onclick={() => (unfolded = true)}>{t.home.allTables(rooms.length)}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-block: var(--space-3) var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    padding-block: var(--space-2);
    line-height: 1.3;
    text-decoration: none;
  }

  strong {
    display: block;
  }
</style>
