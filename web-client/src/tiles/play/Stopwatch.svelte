<!-- @component The time since `startedAt`. It uses the wall clock, which keeps running while a phone sleeps. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { durationText } from '../../shared/days/calendar';

  let { startedAt }: { startedAt: number } = $props();
  let now = $state(Date.now());

  onMount(() => {
    const ticker = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer">{durationText(Math.max(0, now - startedAt))}</span>
