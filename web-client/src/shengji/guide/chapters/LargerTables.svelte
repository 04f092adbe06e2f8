<!-- @component More seats, and the sets that more decks bring. -->
<script lang="ts">
  import type { Game } from '../../../protocol';
  import { findsFriends } from '../../rules/sides';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import Duty from '../Duty.svelte';
  import { SETS, WIDE_DECLARATIONS } from '../examples';
  import { words } from '../messages';
  import Ranking from '../Ranking.svelte';
  import TableSizes from '../TableSizes.svelte';
  import Tricks from '../Tricks.svelte';

  let { game }: { game: Game } = $props();

  const w = $derived(words());
  const { rules } = $derived(getGuide());
</script>

<Chapter title={w.tables.title} lines={[(findsFriends(rules) ? w.friends.text : w.teams).tables, ...w.tables.lines]}>
  <TableSizes {game} />
</Chapter>

<Chapter
  title={w.sets.title}
  lines={[
    w.sets.what,
    ...(rules.follow === 'suit' ? [] : [w.sets.answers, rules.keep_sets && w.sets.kept]),
    w.sets.declaring,
  ]}
>
  <Ranking cards={SETS} labels={w.sets.labels} caption={w.sets.leads} />
  <Ranking cards={WIDE_DECLARATIONS} labels={w.sets.declared} caption={w.sets.ladder} />
  <Duty name="triple" />
  <Duty name="kept" />
  <Tricks names={['triple']} />
</Chapter>
