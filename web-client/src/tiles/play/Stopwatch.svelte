<!-- @component The time that a win would count for. It uses the wall clock, which keeps running while a phone sleeps. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { durationText } from '../../shared/days/calendar';
  import type { Progress } from '../api';
  import { timedAs } from '../attempts';
  import { outbox } from '../outbox.svelte';
  import { attemptMs } from './attempt-time';
  import type { Game } from './game.svelte';

  let { game, progress }: { game: Game; progress: Progress } = $props();
  let now = $state(Date.now());

  const ms = $derived.by(() => {
    if (!progress.from_first_start) return attemptMs(game.moves.length, timedAs(game.attempt), outbox.stalled, now);
    return progress.ms === undefined ? 0 : progress.ms + Math.max(0, now - progress.at);
  });

  onMount(() => {
    const ticker = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer">{durationText(ms)}</span>
