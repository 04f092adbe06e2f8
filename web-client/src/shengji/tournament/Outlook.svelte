<!-- @component My place in the standings, and what I am waiting for. -->
<script lang="ts">
  import type { Tournament } from '../../protocol';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';
  import { isEntered, percentText, roundsOver, unfinishedTables } from './progress';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const { standings, state, round, can_enter, organiser } = $derived(tournament);
  const playsNext = $derived(can_enter && isEntered(tournament));
  const away = $derived(playsNext && feed.isAway(tournament, round + 1));
  const ranked = $derived(standings.filter(({ deals }) => deals));
  const own = $derived(ranked.find(({ own }) => own));
</script>

{#if own}
  <p>
    {#if state === 'playing'}<span class="soft">{words().asOf(roundsOver(tournament))}</span><br />{/if}
    <strong>{words().place(own.rank, ranked.length, percentText(own))}</strong>
  </p>
{/if}
<p class="soft" role="status">
  {#if state === 'playing'}{words().waitingForTables(unfinishedTables(tournament).length)}{/if}
  {#if state === 'finished'}{words().over}{/if}
  {#if playsNext}{words()[away ? 'stillCovered' : organiser ? 'youStart' : 'stayHere'](round + 1)}{/if}
</p>
{#if away}<button class="button primary" onclick={() => feed.comeBack()}>{words().comeBack}</button>{/if}
