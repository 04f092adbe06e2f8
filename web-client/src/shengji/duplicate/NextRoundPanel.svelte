<!-- @component What follows a tournament's table. The daily deal doesn't fetch it. -->
<script lang="ts">
  import LoadFailed from '../../shared/ui/LoadFailed.svelte';

  let { tournament, round }: { tournament: string; round: number } = $props();
</script>

{#await import('../tournament/NextRound.svelte') then { default: NextRound }}
  <NextRound {tournament} {round} />
{:catch}<LoadFailed />{/await}
