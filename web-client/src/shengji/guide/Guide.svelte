<!-- @component One game's rules, in the order in which a newcomer needs them. It lies on paper. -->
<script lang="ts">
  import type { Game } from '../../protocol';
  import Cards from './Cards.svelte';
  import Chapter from './Chapter.svelte';
  import Duty from './Duty.svelte';
  import { DECLARATIONS, PLAIN_SUIT, TRUMPS } from './examples';
  import { FACTS } from './facts';
  import Kitty from './Kitty.svelte';
  import Ladder from './Ranking.svelte';
  import { words } from './messages';
  import Picture from './Picture.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import Shapes from './Shapes.svelte';
  import Teams from './Teams.svelte';
  import Tricks from './Tricks.svelte';

  let { game }: { game: Game } = $props();

  const w = $derived(words());
  const facts = $derived(FACTS[game]);
  const twoDecks = $derived(facts.decks === 2);
  const dealing = $derived([
    ...w.deal.lines(facts),
    twoDecks ? w.deal.override : w.deal.final,
    w.deal.banker,
    game === 'classic' ? w.deal.random : w.deal.turned,
  ]);
</script>

<div>
  <p>{w.summaries[game]}</p>
  <p class="soft">{w.houseRules}</p>
</div>

<Chapter title={w.aim.title} lines={w.aim.lines(facts)}>
  <Teams />
  <Picture caption={w.aim.counting(facts)}>
    <Cards cards="D5">{w.points(5)}</Cards>
    <Cards cards="C0">{w.points(10)}</Cards>
    <Cards cards="SK">{w.points(10)}</Cards>
  </Picture>
</Chapter>

<Chapter title={w.trumps.title} lines={[...w.trumps.lines, w.trumps.marks]}>
  <Ladder cards={TRUMPS} labels={w.trumps.rungs} caption={w.trumps.order} />
  <Picture caption={w.trumps.plain}><Cards cards={PLAIN_SUIT} /></Picture>
</Chapter>

<Chapter title={w.deal.title} lines={dealing}>
  {#if twoDecks}
    <Ladder cards={DECLARATIONS} labels={w.deal.rungs} caption={w.deal.ladder} />
  {:else}
    <Picture caption={w.deal.shown}><Cards cards={TRUMPS.top} /></Picture>
  {/if}
</Chapter>

<Chapter title={w.kitty.title} lines={[...w.kitty.lines(facts), w.kitty.worth[game]]}><Kitty {game} /></Chapter>

<Chapter title={w.play.title} lines={w.play.lines}>
  <Tricks {game} names={['highest', 'discard', 'ruff', 'overruff', 'tie']} />
  <Duty name="suit" />
</Chapter>

{#if twoDecks}
  <Chapter title={w.pairs.title} lines={w.pairs.lines}>
    <Shapes tractor />
    <Shapes tractor={false} />
    <Duty name="pair" />
    <Duty name="tractor" />
    <Tricks {game} names={['pair', 'pairRuff', 'tractor']} />
  </Chapter>
{/if}

{#if facts.throws}
  <Chapter title={w.throws.title} lines={w.throws.lines(facts)}>
    <Tricks {game} names={['throw', 'throwRuff', 'failed', 'pairThrow', 'pairThrowRuff', 'pairFailed']} />
  </Chapter>
{/if}

<Chapter title={w.score.title} lines={w.score.lines}><ScoreTable {facts} /></Chapter>
<Chapter title={w.end.title} lines={[facts.lastLevel === 'K' ? w.end.reach : w.end.hold]} />
<Chapter title={w.tips.title} lines={twoDecks ? [...w.tips.lines, w.tips.pairs] : w.tips.lines} />
