<script lang="ts">
  import Home from './home/Home.svelte';
  import { language, t } from './i18n/language.svelte';
  import { guest } from './net/guest.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import { router } from './router.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Toast from './ui/Toast.svelte';

  const route = $derived(router.route);
  void guest.restore();

  $effect(() => {
    document.documentElement.lang = language.tag;
    document.title = t.common.title;
  });
</script>

<svelte:window onpopstate={() => router.follow()} />

{#if route.page === 'home'}
  <Home />
{:else if route.page === 'room'}
  {#key route.id}<RoomPage typedId={route.id} />{/key}
{:else}
  <DeadEnd title={t.common.noPage} text={t.common.noPageHelp} />
{/if}
<Toast />
