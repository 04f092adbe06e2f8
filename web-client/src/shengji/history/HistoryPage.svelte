<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { OwnMatches, PlayerRecord as Counts } from '../../protocol';
  import { api } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import MatchCard from './MatchCard.svelte';
  import PlayerRecord from './PlayerRecord.svelte';
  import { words } from './record-messages';
  import RoomCard from './RoomCard.svelte';

  /** Rooms that came to nothing add up, and mustn't bury the past matches. */
  const ROOMS_AT_FIRST = 3;

  let allRooms = $state(false);
  const pages = new Remote<OwnMatches[]>();
  const record = new Remote<Counts | null>();
  const more = $derived(pages.value?.[pages.value.length - 1]?.more);

  async function withNextPage(loaded: OwnMatches[] = []): Promise<OwnMatches[]> {
    if (!(await guest.known())) return [];
    return [...loaded, await guest.signed((token) => api.matches(token, loaded.length))];
  }

  /** A match played between two fetches shifts the pages, so duplicates are dropped. */
  function listed<Item extends { id: string }>(itemsOf: (page: OwnMatches) => Item[]): Item[] {
    const all = pages.value?.flatMap(itemsOf) ?? [];
    return all.filter(({ id }, place) => all.findIndex((other) => other.id === id) === place);
  }

  const playing = $derived(listed((page) => page.playing));
  const past = $derived(listed((page) => page.past));
  const rooms = $derived(listed((page) => page.rooms));

  /** The record lies above the matches, so it comes first and moves none of them. */
  async function load() {
    if (!record.value) await record.load(guest.known().then((known) => known && guest.signed(api.record)));
    if (!record.failure) await pages.load(withNextPage(pages.value));
  }
  void load();
  const failure = $derived(record.failure ?? pages.failure);
</script>

<Page>
  <div class="history stack">
    <div class="row wrapping">
      <h1 class="heading grow">{t.history.title}</h1>
      <a class="button small" href={replayPath()} onclick={router.link}><Icon name="eject" />{t.history.openFile}</a>
    </div>
    {#if record.value?.hands}<PlayerRecord record={record.value} />{/if}
    {#if playing.length}
      <h2 class="soft">{t.history.playing}</h2>
      <ul>
        {#each playing as match (match.id)}<MatchCard {match} playing />{/each}
      </ul>
    {/if}
    {#if rooms.length}
      <h2 class="soft">{words().rooms}</h2>
      <ul>
        {#each allRooms ? rooms : rooms.slice(0, ROOMS_AT_FIRST) as room (room.id)}<RoomCard {room} />{/each}
      </ul>
      {#if !allRooms && rooms.length > ROOMS_AT_FIRST}
        <button class="button small" onclick={() => (allRooms = true)}>{words().earlierRooms}</button>
      {/if}
    {/if}
    {#if past.length}
      <h2 class="soft">{t.history.past}</h2>
      <ul>
        {#each past as match (match.id)}<MatchCard {match} playing={false} />{/each}
      </ul>
    {/if}
    {#if failure}
      <p class="warning" role="alert">{explain(failure)}</p>
      <TryAgain {failure} onretry={load} />
    {:else if !pages.value}
      <p class="soft">{t.common.loading}</p>
    {:else if more}
      <button class="button" onclick={load}>{t.history.more}</button>
    {:else if playing.length + rooms.length + past.length === 0}
      <p class="panel">{t.history.none}</p>
    {/if}
  </div>
</Page>

<style>
  .history {
    width: 100%;
    max-width: 1000px;
    margin-bottom: auto;
  }

  h1 {
    font-size: 1.625rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17.5rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
