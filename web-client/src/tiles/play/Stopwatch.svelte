<!-- @component Starts the server's clock on a daily puzzle, trying until that works, and shows it if it counts. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { puzzles } from '../api';
  import { durationText } from '../calendar';

  const RETRY_MS = 2000;

  let { id }: { id: string } = $props();

  // By the wall clock, which runs on while a phone sleeps, as the server's does.
  let startedAt = $state<number>();
  let now = $state(Date.now());

  onMount(() => {
    let gone = false;
    async function start() {
      if (gone) return;
      try {
        const { ms, ranked } = await puzzles.start(id);
        now = Date.now();
        if (ranked) startedAt = now - ms;
      } catch {
        setTimeout(start, RETRY_MS);
      }
    }
    void start();
    const ticker = setInterval(() => (now = Date.now()), 500);
    return () => {
      gone = true;
      clearInterval(ticker);
    };
  });
</script>

{#if startedAt !== undefined}<span role="timer">{durationText(Math.max(0, now - startedAt))}</span>{/if}
