<script lang="ts">
  import Home from './home/Home.svelte';
  import { language, t } from './i18n/language.svelte';
  import { guest } from './net/guest.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import { router } from './router.svelte';
  import { outbox } from './tiles/outbox.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import LazyPage from './ui/LazyPage.svelte';
  import NewVersion from './ui/NewVersion.svelte';
  import Toast from './ui/Toast.svelte';

  const route = $derived(router.route);
  void guest.restore();
  void outbox.flush();

  $effect(() => {
    document.documentElement.lang = language.tag;
    document.title = t.common.title;
  });
</script>

<svelte:window onpopstate={() => router.follow()} ononline={() => outbox.flush()} />

{#if route.page === 'home'}
  <Home />
{:else if route.page === 'room'}
  {#key route.id}<RoomPage typedId={route.id} />{/key}
{:else if route.page === 'rules'}
  <LazyPage load={() => import('./rules/RulesPage.svelte')} props={{ game: route.game }} />
{:else if route.page === 'learn'}
  <LazyPage load={() => import('./learn/LearnPage.svelte')} props={{}} />
{:else if route.page === 'replay'}
  {#key route.id}<LazyPage load={() => import('./replay/ReplayPage.svelte')} props={{ id: route.id }} />{/key}
{:else if route.page === 'tiles' || route.page === 'archive' || route.page === 'puzzle' || route.page === 'solution'}
  <LazyPage load={() => import('./tiles/Tiles.svelte')} props={{ route }} />
{:else}
  <DeadEnd title={t.common.noPage} text={t.common.noPageHelp} />
{/if}
<NewVersion />
<Toast />
