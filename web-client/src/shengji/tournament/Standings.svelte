<script lang="ts">
  import type { Tournament } from '../../protocol';
  import Names from '../../shared/ui/Names.svelte';
  import { words } from './messages';
  import { percentText, roundsOver } from './progress';

  let { tournament }: { tournament: Tournament } = $props();

  const over = $derived(roundsOver(tournament));
</script>

{#if over}
  <h2 class="heading">{tournament.state === 'finished' ? words().finalStandings : words().asOf(over)}</h2>
  <p class="soft">{words().percentHelp}</p>
  <table class="data-table">
    <thead>
      <tr><th class="rank">{words().rank}</th><th class="names">{words().pair}</th><th>{words().score}</th></tr>
    </thead>
    <tbody>
      {#each tournament.standings as standing, place (place)}
        <tr class={{ own: standing.own }} aria-current={standing.own || undefined}>
          <td class="rank">{standing.deals ? standing.rank : ''}</td>
          <td class="names"><Names names={standing.names} /></td>
          <td>{percentText(standing)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if tournament.provisional}<p class="soft">{words().provisional}</p>{/if}
{:else}
  <p class="soft">{words().noStandings}</p>
{/if}

<style>
  .rank {
    text-align: center;
  }

  .names {
    width: 100%;
    max-width: 0;
    text-align: left;
    white-space: normal;
  }

  .own {
    color: var(--accent-light);
    background: var(--well);
    font-weight: 700;
  }
</style>
