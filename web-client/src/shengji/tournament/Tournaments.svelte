<!-- @component The page that a path under `/t` names. -->
<script lang="ts">
  import Followed from './Followed.svelte';
  import NewPage from './NewPage.svelte';

  let { route }: { route: { id: string; screen: boolean } } = $props();

  const { id, screen } = $derived(route);
</script>

{#if id === 'new'}<NewPage />{:else}{#key id}<Followed {id} {screen} />{/key}{/if}
