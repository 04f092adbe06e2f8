<!-- @component The time since `startedAt`, by the wall clock, which runs on while a phone sleeps, as the server's does. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { durationText } from '../calendar';

  let { startedAt }: { startedAt: number } = $props();
  let now = $state(Date.now());

  onMount(() => {
    const ticker = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer">{durationText(Math.max(0, now - startedAt))}</span>
