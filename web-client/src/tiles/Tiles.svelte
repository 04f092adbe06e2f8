<!-- @component The puzzle's pages. They are one bundle, so that a game in progress needs no network. -->
<script lang="ts">
  import type { TilesRoute } from '../shared/routes';
  import Archive from './hub/Archive.svelte';
  import Hub from './hub/Hub.svelte';
  import PuzzlePage from './play/PuzzlePage.svelte';

  let { route }: { route: TilesRoute } = $props();
</script>

{#if route.page === 'tiles'}
  <Hub />
{:else if route.page === 'archive'}
  <Archive date={route.date} />
{:else}
  {#key route}<PuzzlePage id={route.id} watching={route.page === 'solution'} />{/key}
{/if}
