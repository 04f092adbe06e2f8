<!-- @component A table's progress for the projector, with its pairs if it is `named`. -->
<script lang="ts">
  import type { Tournament, TournamentTable } from '../../../protocol';
  import { membersOf } from '../../rules/seats';
  import { SEATS } from '../format';
  import { words } from '../messages';
  import { tableText, withAi } from '../progress';
  import PairNames from './PairNames.svelte';

  let { tournament, table, named }: { tournament: Tournament; table: TournamentTable; named: boolean } = $props();

  const waits = $derived(table.seats.some((seat) => seat?.status === 'awaited'));
</script>

<div class={['table', { finished: table.finished }]}>
  <p class="head">
    <strong>{words().table(table.table)}</strong>
    <span class="hands" aria-hidden="true">
      {#each { length: tournament.hands }, hand (hand)}<i class={{ done: hand < table.hands_done }}></i>{/each}
    </span>
  </p>
  {#each named ? [0, 1] : [] as team (team)}
    <p><PairNames names={withAi(membersOf(team, SEATS).map((seat) => table.seats[seat]?.name))} /></p>
  {/each}
  <p class={['state clipped', { waits }]}>{tableText(tournament, table)}</p>
</div>

<style>
  .table {
    display: flex;
    flex-direction: column;
    justify-content: center;
    margin-bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 0.4em;
    background: var(--well);
  }

  .finished {
    box-shadow: inset 0 0 0 0.08em var(--accent);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.5em;
    white-space: nowrap;
  }

  .hands {
    display: flex;
    flex: 1;
    gap: 0.12em;
  }

  i {
    flex: 1;
    height: 0.35em;
    border-radius: 0.2em;
    background: var(--line);
  }

  .done {
    background: var(--accent);
  }

  .state {
    color: var(--text-soft);
    font-size: 0.85em;
  }

  .waits {
    color: var(--text-warning);
  }
</style>
