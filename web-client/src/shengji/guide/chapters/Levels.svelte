<!-- @component How a game of levels is scored and won. -->
<script lang="ts">
  import { findsFriends } from '../../rules/sides';
  import { exampleOf } from '../../settings/wording';
  import Cards from '../Cards.svelte';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { factsOf } from '../facts';
  import { words } from '../messages';
  import Picture from '../Picture.svelte';
  import ScoreTable from '../ScoreTable.svelte';
  import Sides from '../Sides.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
  const { bands, stride } = $derived(factsOf(rules));
  const sides = $derived(findsFriends(rules) ? w.friends.text : w.teams);
  const friendsJump = $derived(findsFriends(rules) && rules.scoring === 'steps');
  const hasStops = $derived(rules.must_play.length > 0 && rules.scoring === 'steps');
</script>

<Chapter
  title={w.score.title}
  lines={[...sides.score, friendsJump && w.friends.short, hasStops && exampleOf('must_play', rules)]}
>
  <ScoreTable
    bands={bands.map(({ from, held, rise }) => ({ from, held, name: held ? w.score.held : w.score.taken, gain: rise }))}
    {stride}
    gains={w.score.levels}
    note={stride ? w.score.beyond(stride) : ''}
  />
  {#if friendsJump && !hasStops}<Sides />{/if}
</Chapter>

{#if rules.hook !== 'none'}
  <Chapter title={w.hook.title} lines={[...w.hook.lines, rules.hook === 'jack_queen' && w.hook.queen]}>
    <Picture caption={w.hook.example}>
      <Cards cards="HJ">J → 2</Cards>
      {#if rules.hook === 'jack_queen'}<Cards cards="HQ">Q → 6</Cards>{/if}
    </Picture>
  </Chapter>
{/if}

<Chapter
  title={w.end.title}
  lines={[rules.end === 'reach_K' ? w.end.reach : sides.end, rules.max_hands !== null && w.end.limit(rules.max_hands)]}
/>
