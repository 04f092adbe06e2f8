<!-- @component My place in the standings, and what I am waiting for. -->
<script lang="ts">
  import type { Tournament } from '../../protocol';
  import { words } from './messages';
  import { isEntered, percentText, roundsOver, unfinishedTables } from './progress';

  let { tournament }: { tournament: Tournament } = $props();

  const { standings, state, round, can_enter } = $derived(tournament);
  const own = $derived(standings.find(({ own, deals }) => own && deals));
</script>

{#if own}
  <p>
    {#if state === 'playing'}<span class="soft">{words().asOf(roundsOver(tournament))}</span><br />{/if}
    <strong>{words().place(own.rank, standings.length, percentText(own))}</strong>
  </p>
{/if}
<p class="soft" role="status">
  {#if state === 'playing'}{words().waitingForTables(unfinishedTables(tournament).length)}{/if}
  {#if state === 'finished'}{words().over}{/if}
  {#if can_enter && isEntered(tournament)}{words().stayHere(round + 1)}{/if}
</p>
