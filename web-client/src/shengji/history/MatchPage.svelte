<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { ScoreSheet } from '../../protocol';
  import { api, hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { HISTORY_PATH, matchPath, roomPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import DayLink from '../duplicate/DayLink.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import TooEarly from '../duplicate/TooEarly.svelte';
  import { matchPicture } from '../picture/match';
  import { seatsOf } from '../rules/seats';
  import ScoreLines from './ScoreLines.svelte';
  import Standings from './Standings.svelte';
  import { dayName } from './wording';

  let { id }: { id: string } = $props();

  const address = new Address();
  const remote = new Remote<ScoreSheet>();
  const sheet = $derived(remote.value);
  const linkedSeat = new URLSearchParams(location.search).get('seat');
  const seat = $derived(seatsOf(sheet?.names.length ?? 0).find((each) => String(each) === linkedSeat) ?? 0);
  const back = $derived(
    router.room
      ? { path: roomPath(router.room), name: t.history.table }
      : { path: HISTORY_PATH, name: t.history.title },
  );

  function factsOf({ game, played_at, winners, called_off, duplicate }: ScoreSheet) {
    const isDraw = winners?.length === 0 && !duplicate;
    const state = called_off ? t.history.calledOff : isDraw ? t.history.draw : !winners && t.history.playing;
    return [duplicate && duplicateWords().contests[duplicate], t.lobby.games[game], dayName(played_at), state];
  }

  const load = () => remote.load(guest.asAnyone((token) => api.scoreSheet(id, token)));
  void load();
</script>

{#if hasCode(remote.failure, 'not_found')}
  <ErrorPage title={t.history.unknown} text={t.common.noPageHelp} />
{:else if hasCode(remote.failure, 'too_early')}
  <TooEarly onretry={load} />
{:else if remote.failure}
  <ErrorPage title={t.history.scoreSheet} text={explain(remote.failure)} failure={remote.failure} onretry={load} />
{:else}
  <Page {back}>
    {#if sheet}
      <article class="paper stack">
        <div>
          <h1 class="heading">{t.history.scoreSheet}</h1>
          <p class="soft">{factsOf(sheet).filter(Boolean).join(' · ')}</p>
        </div>
        <Standings match={sheet} {seat} />
        {#if sheet.hands.length}<ScoreLines {sheet} {seat} />{:else}<p class="soft">{t.history.noHands}</p>{/if}
        {#if sheet.day}<DayLink day={sheet.day} />{/if}
        {#if sheet.duplicate || !sheet.hands.length}
          <CopyLink {address} path={matchPath(id)} label={t.history.link} />
        {:else}
          <ShareResult describe={() => matchPicture(sheet)} look="primary" />
        {/if}
      </article>
    {:else}
      <p class="soft">{t.common.loading}</p>
    {/if}
  </Page>
{/if}

<style>
  article {
    width: 100%;
    max-width: 35rem;
    margin-bottom: auto;
    padding: clamp(var(--space-3), 4vw, var(--space-5));
  }

  h1 {
    font-size: 1.625rem;
  }
</style>
