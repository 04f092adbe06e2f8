<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Group, Leaderboard } from '../../protocol';
  import { durationText } from '../../shared/days/calendar';
  import Ranking from '../../shared/days/Ranking.svelte';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { puzzles, type Scope } from '../api';
  import Failure from '../Failure.svelte';
  import { groups } from '../groups/api';
  import { groupWords } from '../groups/messages';
  import { DayTurnout } from '../groups/turnout.svelte';
  import { rankingRule, words } from '../messages';

  const SCOPES: Scope[] = ['everyone', 'friends'];
  const BUTTON_LETTERS = 10;

  /** A `past` puzzle's leaderboard lists only those who solved it on its own day. */
  let { id, past }: { id: string; past: boolean } = $props();

  /** A scope, or a group's id. */
  let chosen = $state('everyone');
  const joined = new Remote<Group[]>();
  void joined.load(groups.own());
  const group = $derived(joined.value?.find((each) => each.id === chosen));
  const scope = $derived(chosen === 'friends' ? chosen : 'everyone');
  const board = new Remote<Leaderboard>();
  const load = () => void board.load(puzzles.leaderboard(id, scope, group?.id));
  $effect(load);

  const turnout = new DayTurnout(() => /^\d{4}-\d\d-\d\d/.exec(id)?.[0]);
  /** The board's total is never cached, so the number who tried may be behind it. */
  const count = $derived.by(() => {
    if (!board.value) return board.failure ? words().leaderboard : t.common.loading;
    const passed = board.value.total;
    const tried = Math.max(turnout.of(id)?.tried ?? 0, passed);
    if (chosen !== 'everyone' || !turnout.of(id) || !tried)
      return (past ? words().solversOnTheDay : words().solvers)(passed);
    return `${groupWords().turnout(tried, passed)} (${Math.round((100 * passed) / tried)}%)`;
  });

  const hasTries = $derived(!board.value?.from_first_start);
  /** Large text leaves room for no further column, so the tries stand above the time. */
  const isStacked = $derived(hasTries && isTextLarge());
  const heads = $derived.by(() => {
    const { powerUpsUsed, triesColumn, time } = words();
    if (isStacked) return [powerUpsUsed, `${triesColumn} ${time}`];
    return hasTries ? [powerUpsUsed, triesColumn, time] : [powerUpsUsed, time];
  });
  const own = $derived(board.value?.own);
  const rows = $derived.by(() => {
    const entries = board.value?.entries ?? [];
    return own && own.rank > entries.length ? [...entries, own] : entries;
  });

  function nameOf(choice: string): string {
    const letters = [...(joined.value?.find((each) => each.id === choice)?.name ?? '')];
    if (!letters.length) return words().scopes[choice as Scope];
    return letters.slice(0, BUTTON_LETTERS).join('') + (letters.length > BUTTON_LETTERS ? '…' : '');
  }
</script>

{#if own && !guest.named}
  <div class="ask stack">
    <strong>{words().askName}</strong>
    <NameForm offers action={t.home.save} focused={false} onnamed={load} />
  </div>
{/if}
{#if guest.current}
  <Choice
    label={count}
    value={chosen}
    values={[...SCOPES, ...(joined.value ?? []).map((each) => each.id)]}
    name={nameOf}
    onchoose={(each) => (chosen = each)}
  />
{:else}
  <p class="soft">{count}</p>
{/if}
{#if board.failure}
  <Failure failure={board.failure} onretry={load} />
{:else if rows.length}
  <Ranking label={words().leaderboard} {heads} {rows} isOwn={({ rank }) => rank === own?.rank}>
    {#snippet cells({ power_ups, attempts, ms })}
      <td>{power_ups}</td>
      {#if hasTries && !isStacked}<td>{attempts ?? '–'}</td>{/if}
      <td>
        {#if isStacked}{attempts ?? '–'}<br />{/if}{durationText(ms)}
      </td>
    {/snippet}
  </Ranking>
  <p class="rule soft">{rankingRule(board.value)}</p>
  {#if hasTries && rows.some(({ attempts }) => !attempts)}<p class="rule soft">{words().uncounted}</p>{/if}
{:else if board.value}
  <p class="soft">{(past ? words().nobodyOnTheDay : words().nobody)[scope]}</p>
{/if}
{#if scope === 'friends'}<p class="soft">{words().friendsHelp}</p>{/if}

<style>
  .rule {
    font-size: var(--font-13);
    white-space: pre-line;
  }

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
