<!-- @component The boards of this week and the last, for everyone or for a `group`, which also has today's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language, t } from '../../i18n/language.svelte';
  import type { Group, Totals } from '../../protocol';
  import { addDays, dateText } from '../../shared/days/calendar';
  import Ranking from '../../shared/days/Ranking.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';
  import { totals } from './api';
  import { groupWords } from './messages';

  type Period = 'today' | 'week' | 'lastWeek';

  let { today, group }: { today: string; group?: Group } = $props();

  const periods: Period[] = untrack(() => group) ? ['today', 'week', 'lastWeek'] : ['week', 'lastWeek'];
  let period = $state(periods[0] ?? 'week');
  const board = new Remote<Totals & { period: Period }>();

  function load() {
    const asked = period;
    const request = totals.board(
      asked === 'today' ? 'day' : 'week',
      addDays(today, asked === 'lastWeek' ? -7 : 0),
      group?.id,
    );
    void board.load(request.then((answer) => ({ ...answer, period: asked })));
  }

  $effect(load);
</script>

<Choice
  wide
  label={groupWords().period}
  value={period}
  values={periods}
  name={(each) => groupWords().periods[each]}
  onchoose={(each) => (period = each)}
/>
<p class="soft">{groupWords().rule}</p>
{#if board.failure}
  <Failure failure={board.failure} onretry={load} />
{:else if board.value?.entries.length}
  {const { from, to, entries, total } = $derived(board.value)}
  <Ranking
    label={groupWords().board}
    heads={[groupWords().wins, words().powerUpsUsed, words().tries]}
    rows={entries}
    isOwn={({ own }) => own}
  >
    {#snippet cells({ wins, power_ups, attempts })}
      <td>{wins}</td>
      <td>{power_ups}</td>
      <td>{attempts}</td>
    {/snippet}
  </Ranking>
  <p class="soft">
    {(from === to ? [from] : [from, to]).map((day) => dateText(day, language.tag)).join(' – ')} · {groupWords().winners(
      total,
    )}
  </p>
{:else}
  <p role="status">{board.value ? groupWords().nobody[board.value.period] : t.common.loading}</p>
{/if}
