<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Leaderboard } from '../../protocol';
  import { durationText } from '../../shared/days/calendar';
  import Ranking from '../../shared/days/Ranking.svelte';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { puzzles, type Scope } from '../api';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';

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
    <strong>{words().askName}</strong>
    <NameForm offers action={t.home.save} focused={false} onnamed={load} />
  </div>
{/if}
{#if guest.current}
  <Choice
    label={board.value ? (past ? words().solversOnTheDay : words().solvers)(board.value.total) : t.common.loading}
    value={scope}
    values={SCOPES}
    name={(each) => words().scopes[each]}
    onchoose={(each) => (scope = each)}
  />
{/if}
{#if board.failure}
  <Failure failure={board.failure} onretry={load} />
{:else if rows.length}
  <Ranking
    label={words().leaderboard}
    heads={[words().powerUpsUsed, words().time]}
    {rows}
    isOwn={({ rank }) => rank === own?.rank}
  >
    {#snippet cells({ power_ups, ms })}
      <td>{power_ups}</td>
      <td>{durationText(ms)}</td>
    {/snippet}
  </Ranking>
{:else if board.value}
  <p class="soft">{(past ? words().nobodyOnTheDay : words().nobody)[scope]}</p>
{/if}
{#if scope === 'friends'}<p class="soft">{words().friendsHelp}</p>{/if}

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
</style>
