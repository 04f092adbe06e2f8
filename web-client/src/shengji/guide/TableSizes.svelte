<!-- @component Each of a game's tables, with its usual decks. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import { PRESETS, TABLES } from '../generated/rules';
  import { factsOf } from './facts';
  import { words } from './messages';

  let { game }: { game: Game } = $props();

  const { tables } = $derived(words());
  const hasFriends = $derived(TABLES[game].some(({ friends }) => friends));
</script>

<table class="data-table">
  <thead>
    <tr>
      <th>{t.house.seats}</th><th>{t.house.decks}</th><th>{tables.hand}</th><th>{tables.needed}</th>
      {#if hasFriends}<th>{tables.friends}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each TABLES[game] as { seats, usual, friends } (seats)}
      {const { hand, threshold } = $derived(factsOf({ ...PRESETS[game], seats, decks: usual }))}
      <tr>
        <th scope="row">{seats}</th><td>{usual}</td><td>{hand}</td><td>{threshold}</td>
        {#if hasFriends}<td>{friends}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    align-self: start;
    text-align: center;
  }

  thead {
    white-space: normal;
  }
</style>
