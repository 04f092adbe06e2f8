<!-- @component How many tried a daily puzzle, beside its leaderboard. That has the number who `passed`, which is never cached. -->
<script lang="ts">
  import { groupWords } from './messages';
  import { DayTurnout } from './turnout.svelte';

  let { id, passed }: { id: string; passed: number } = $props();

  const turnout = new DayTurnout(() => /^\d{4}-\d\d-\d\d/.exec(id)?.[0]);
  const counted = $derived(turnout.of(id));
  const tried = $derived(Math.max(counted?.tried ?? 0, passed));
</script>

{#if counted && tried}<p class="soft">
    {groupWords().turnout(tried, passed)} ({Math.round((100 * passed) / tried)}%)
  </p>{/if}
