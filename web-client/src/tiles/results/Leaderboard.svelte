<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Leaderboard } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { puzzles, type Scope } from '../api';
  import { durationText } from '../calendar';
  import Failure from '../Failure.svelte';

  const SCOPES: Scope[] = ['everyone', 'friends'];

  /** A `past` puzzle's leaderboard lists only those who solved it on its own day. */
  let { id, past }: { id: string; past: boolean } = $props();

  let scope = $state<Scope>('everyone');
  const board = new Remote<Leaderboard>();
  const load = () => void board.load(puzzles.leaderboard(id, scope));
  $effect(load);

  const own = $derived(board.value?.own);
  const rows = $derived.by(() => {
    const entries = board.value?.entries ?? [];
    return own && own.rank > entries.length ? [...entries, own] : entries;
  });
</script>

{#if own && !guest.named}
  <div class="ask stack">
    <strong>{t.tiles.askName}</strong>
    <NameForm offers action={t.home.save} focused={false} onnamed={load} />
  </div>
{/if}
{#if guest.current}
  <Choice
    label={board.value ? (past ? t.tiles.solversOnTheDay : t.tiles.solvers)(board.value.total) : t.common.loading}
    value={scope}
    values={SCOPES}
    name={(each) => t.tiles.scopes[each]}
    onchoose={(each) => (scope = each)}
  />
{/if}
{#if board.failure}
  <Failure failure={board.failure} onretry={load} />
{:else if rows.length}
  <table class="data-table" aria-label={t.tiles.leaderboard}>
    <thead>
      <tr>
        <th aria-label={t.tiles.rank}>#</th>
        <th class="name">{t.tiles.name}</th>
        <th>{t.tiles.powerUpsUsed}</th>
        <th>{t.tiles.time}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { rank, name, power_ups, ms } (rank)}
        <tr aria-current={rank === own?.rank}>
          <td><span class="rank" data-rank={rank}>{rank}</span></td>
          <td class="name">
            <div class="row wrapping">
              <bdi class="two-lines">{name}</bdi>
              {#if rank === own?.rank}<small>{t.tiles.you}</small>{/if}
            </div>
          </td>
          <td>{power_ups}</td>
          <td>{durationText(ms)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else if board.value}
  <p class="soft">{(past ? t.tiles.nobodyOnTheDay : t.tiles.nobody)[scope]}</p>
{/if}
{#if scope === 'friends'}<p class="soft">{t.tiles.friendsHelp}</p>{/if}

<style>
  .ask {
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--font-14);
  }

  .ask :global(form) {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    font-size: 1rem;
  }

  .ask :global(.warning) {
    grid-area: 2 / span 2;
  }

  thead {
    line-height: 1.1;
    white-space: normal;
    word-break: keep-all;
    overflow-wrap: normal;
  }

  .data-table .name {
    width: 100%;
    max-width: 0;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  [aria-current='true'] {
    position: sticky;
    bottom: 0;
    background: var(--accent-light);
    font-weight: 700;
  }

  small {
    flex: none;
    padding: 0 6px;
    border-radius: 999px;
    color: var(--paper);
    background: var(--felt);
    font-size: var(--font-12);
  }

  .rank {
    display: block;
    min-width: 1.85em;
    border-radius: 1em;
    font-size: var(--font-13);
    font-weight: 700;
    line-height: 1.85;
    text-align: center;
  }

  [data-rank='1'] {
    background: #eab028;
  }

  [data-rank='2'] {
    background: #cdd1d3;
  }

  [data-rank='3'] {
    background: #dfa877;
  }
</style>
