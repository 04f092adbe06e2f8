<script lang="ts">
  import type { Component } from 'svelte';
  import Home from './home/Home.svelte';
  import { language, t } from './i18n/language.svelte';
  import { guest } from './net/guest.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import { router } from './router.svelte';
  import type { TilesRoute } from './routes';
  import { outbox } from './tiles/outbox.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import NewVersion from './ui/NewVersion.svelte';
  import Toast from './ui/Toast.svelte';

  const route = $derived(router.route);
  void guest.restore();
  void outbox.flush();

  // The puzzle's code and pictures are fetched when first wanted.
  let Tiles = $state.raw<Component<{ route: TilesRoute }>>();
  let tilesFailed = $state(false);
  $effect(() => {
    if (['home', 'room', 'rules', 'unknown'].includes(route.page)) return;
    import('./tiles/Tiles.svelte').then(
      (module) => (Tiles = module.default),
      () => (tilesFailed = true),
    );
  });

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
  {#await import('./rules/RulesPage.svelte') then { default: RulesPage }}
    <RulesPage game={route.game} />
  {:catch}
    <DeadEnd title={t.common.brand} text={t.refusals.offline} onretry={() => location.reload()} />
  {/await}
{:else if route.page === 'unknown'}
  <DeadEnd title={t.common.noPage} text={t.common.noPageHelp} />
{:else if Tiles}
  <Tiles {route} />
{:else if tilesFailed}
  <DeadEnd title={t.tiles.cannotLoad} text={t.refusals.offline} onretry={() => location.reload()} />
{/if}
<NewVersion />
<Toast />
