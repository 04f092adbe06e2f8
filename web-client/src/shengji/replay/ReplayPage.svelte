<script lang="ts">
  import FilePage from './files/FilePage.svelte';
  import StoredHand from './StoredHand.svelte';

  let { id }: { id: string | undefined } = $props();
</script>

{#if id}<StoredHand {id} />{:else}<FilePage />{/if}
