<script lang="ts">
  import { language, t } from '../i18n/language.svelte';
  import { guest } from '../shared/net/guest.svelte';
  import { elder, fourColours } from '../shared/preferences.svelte';
  import { router } from '../shared/router.svelte';
  import ErrorPage from '../shared/ui/ErrorPage.svelte';
  import LazyPage from '../shared/ui/LazyPage.svelte';
  import NewVersion from '../shared/ui/NewVersion.svelte';
  import { title } from '../shared/ui/title.svelte';
  import Toast from '../shared/ui/Toast.svelte';
  import RoomPage from '../shengji/room/RoomPage.svelte';
  import { outbox } from '../tiles/outbox.svelte';
  import Home from './home/Home.svelte';
  import SignedOut from './profile/SignedOut.svelte';

  const route = $derived(router.route);
  /** A page that was open when its guest was signed out starts afresh once they are back. */
  let recoveries = $state(0);
  void guest.restore();
  void outbox.flush();

  $effect(() => {
    document.documentElement.lang = language.tag;
    document.documentElement.classList.toggle('four-colours', fourColours.on);
    document.documentElement.classList.toggle('elder', elder.on);
    document.title = title.alert ? `● ${title.alert} · ${t.common.brand}` : t.common.title;
  });
</script>

<svelte:window onpopstate={router.onpopstate} ononline={() => outbox.flush()} />

{#key recoveries}
  {#if route.page === 'home'}
    <Home />
  {:else if route.page === 'history'}
    <LazyPage load={() => import('../shengji/history/HistoryPage.svelte')} props={{}} />
  {:else if route.page === 'match'}
    {#key route.id}<LazyPage
        load={() => import('../shengji/history/MatchPage.svelte')}
        props={{ id: route.id }}
      />{/key}
  {:else if route.page === 'tournament'}
    <LazyPage load={() => import('../shengji/tournament/Tournaments.svelte')} props={{ route }} />
  {:else if route.page === 'profile'}
    <LazyPage load={() => import('./profile/ProfilePage.svelte')} props={{}} />
  {:else if route.page === 'rules'}
    <LazyPage load={() => import('../shengji/guide/RulesPage.svelte')} props={{ game: route.game }} />
  {:else if route.page === 'rule-set'}
    {#key route.code}<LazyPage load={() => import('./RuleSetPage.svelte')} props={{ code: route.code }} />{/key}
  {:else if route.page === 'daily'}
    {#key route.date}<LazyPage
        load={() => import('../shengji/daily/DailyPage.svelte')}
        props={{ date: route.date }}
      />{/key}
  {:else if route.page === 'editor'}
    <LazyPage load={() => import('../tiles/editor/EditorPage.svelte')} props={{}} />
  {:else if route.page === 'learn'}
    <LazyPage load={() => import('../shengji/lesson/LessonPage.svelte')} props={{}} />
  {:else if route.page === 'replay'}
    {#key route.id}<LazyPage
        load={() => import('../shengji/replay/ReplayPage.svelte')}
        props={{ id: route.id }}
      />{/key}
  {:else if route.page === 'tiles' || route.page === 'archive' || route.page === 'puzzle' || route.page === 'solution'}
    <LazyPage load={() => import('../tiles/Tiles.svelte')} props={{ route }} />
  {:else if route.page === 'group'}
    {#key route.id}<LazyPage load={() => import('../tiles/groups/GroupPage.svelte')} props={{ id: route.id }} />{/key}
  {:else if route.page === 'unknown'}
    <ErrorPage title={t.common.noPage} text={t.common.noPageHelp} />
  {/if}
  {#if router.room}
    {#key router.room}<RoomPage typedId={router.room} behind={route.page !== 'room'} />{/key}
  {/if}
{/key}
{#if guest.signedOut}<SignedOut onrecovered={() => recoveries++} />{/if}
<NewVersion inRoom={route.page === 'room'} />
<Toast />
