<!-- @component The replay of a hand that the server keeps. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import { call, hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { dailyPath } from '../../shared/routes';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import TooEarly from '../duplicate/TooEarly.svelte';
  import { AddressBar } from './address';
  import { errorText } from './captions';
  import { replayOf } from './frames';
  import { words } from './messages';
  import { recordFrom } from './record';
  import { RecordError } from './record-error';
  import Viewer from './Viewer.svelte';

  let { id }: { id: string } = $props();

  const bar = new AddressBar();
  const load = async () => replayOf(recordFrom(await guest.asAnyone((token) => call('GET', `/hands/${id}`, token))));
  let loading = $state.raw(load());
</script>

{#await loading}
  <Page><p class="soft">{t.common.loading}</p></Page>
{:then replay}
  <Viewer
    {replay}
    {id}
    opened={bar.opened(replay.record.names.length)}
    onmoment={(moment) => bar.keep(moment)}
    onback={() => bar.back(replay.record.day && dailyPath(replay.record.day))}
  />
{:catch error}
  {#if hasCode(error, 'not_found')}
    <ErrorPage title={words().unknown} text={words().unknownHelp} />
  {:else if hasCode(error, 'too_early')}
    <TooEarly onretry={() => (loading = load())} />
  {:else if error instanceof RecordError}
    <ErrorPage title={words().title} text={errorText(error)} />
  {:else}
    <ErrorPage title={words().title} text={explain(error)} failure={error} onretry={() => (loading = load())} />
  {/if}
{/await}
