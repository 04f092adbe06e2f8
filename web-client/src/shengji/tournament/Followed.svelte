<!-- @component A tournament's page or its projector's, once the server has answered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain, t } from '../../i18n/language.svelte';
  import { hasCode } from '../../shared/net/api';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { follow } from './feed.svelte';
  import { words } from './messages';
  import ScreenPage from './screen/ScreenPage.svelte';
  import TournamentPage from './TournamentPage.svelte';

  let { id, screen }: { id: string; screen: boolean } = $props();

  const feed = follow(untrack(() => id));
  const { tournament, failure } = $derived(feed);
</script>

{#if hasCode(failure, 'not_found')}
  <ErrorPage title={words().unknown} text={words().unknownHelp} />
{:else if tournament && screen}
  <ScreenPage {tournament} outdated={failure !== null} />
{:else if tournament}
  <TournamentPage {feed} {tournament} />
{:else if failure}
  <ErrorPage title={words().title} text={explain(failure)} onretry={() => feed.refresh()} />
{:else}
  <Page><p class="soft">{t.common.loading}</p></Page>
{/if}
