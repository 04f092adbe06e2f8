<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { OwnMatch, OwnMatches } from '../../protocol';
  import { api } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import MatchCard from './MatchCard.svelte';

  const pages = new Remote<OwnMatches[]>();
  const more = $derived(pages.value?.[pages.value.length - 1]?.more);

  async function withNextPage(loaded: OwnMatches[] = []): Promise<OwnMatches[]> {
    if (!(await guest.known())) return [];
    return [...loaded, await guest.signed((token) => api.matches(token, loaded.length))];
  }

  /** A match played between two fetches shifts the pages, so duplicates are dropped. */
  function listed(kind: 'playing' | 'past'): OwnMatch[] {
    const all = pages.value?.flatMap((page) => page[kind]) ?? [];
    return all.filter(({ id }, place) => all.findIndex((other) => other.id === id) === place);
  }

  const load = () => pages.load(withNextPage(pages.value));
  void load();
</script>

<Page>
  <div class="history stack">
    <div class="row wrapping">
      <h1 class="heading grow">{t.history.title}</h1>
      <a class="button small" href={replayPath()} onclick={router.link}><Icon name="eject" />{t.history.openFile}</a>
    </div>
    {#each ['playing', 'past'] as const as kind (kind)}
      {const matches = $derived(listed(kind))}
      {#if matches.length}
        <h2 class="soft">{t.history[kind]}</h2>
        <ul>
          {#each matches as match (match.id)}<MatchCard {match} playing={kind === 'playing'} />{/each}
        </ul>
      {/if}
    {/each}
    {#if pages.failure}
      <p class="warning" role="alert">{explain(pages.failure)}</p>
      <TryAgain failure={pages.failure} onretry={load} />
    {:else if !pages.value}
      <p class="soft">{t.common.loading}</p>
    {:else if more}
      <button class="button" onclick={load}>{t.history.more}</button>
    {:else if listed('playing').length + listed('past').length === 0}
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
