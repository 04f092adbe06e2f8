<!-- @component One game's rules, in the order in which a newcomer needs them. It needs a `.paper` background. -->
<script lang="ts">
  import type { Game } from '../../protocol';
  import Cards from './Cards.svelte';
  import Chapter from './Chapter.svelte';
  import Duty from './Duty.svelte';
  import { DECLARATIONS, KEPT_SET, PLAIN_SUIT, SETS, TRUMPS, WIDE_DECLARATIONS } from './examples';
  import { factsOf } from './facts';
  import Friends from './Friends.svelte';
  import Kitty from './Kitty.svelte';
  import { words } from './messages';
  import Picture from './Picture.svelte';
  import Ranking from './Ranking.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import Shapes from './Shapes.svelte';
  import Sides from './Sides.svelte';
  import TableSizes from './TableSizes.svelte';
  import Teams from './Teams.svelte';
  import Tricks from './Tricks.svelte';

  let { game }: { game: Game } = $props();

  const w = $derived(words());
  const facts = $derived(factsOf(game));
  const hasPairs = $derived(facts.decks > 1);
  const hasFriends = $derived(facts.rules.teams === 'friends');
  /** The sentences that depend on whether teams are fixed. */
  const sides = $derived(hasFriends ? w.friends.text : w.teams);
  const dealing = $derived([
    ...w.deal.lines(facts),
    hasPairs ? w.deal.override : w.deal.final,
    w.deal.banker,
    facts.rules.no_declaration === 'random_suit' ? w.deal.random : w.deal.turned,
  ]);
</script>

<div>
  <p>{w.summaries[game]}</p>
  <p class="soft">{w.houseRules}</p>
</div>

<Chapter title={w.aim.title} lines={sides.aim(facts)}>
  {#if !hasFriends}<Teams />{/if}
  <Picture caption={w.aim.counting(facts)}>
    <Cards cards="D5">{w.points(5)}</Cards>
    <Cards cards="C0">{w.points(10)}</Cards>
    <Cards cards="SK">{w.points(10)}</Cards>
  </Picture>
</Chapter>

<Chapter title={w.trumps.title} lines={[sides.levels, ...w.trumps.lines, w.trumps.marks]}>
  <Ranking cards={TRUMPS} labels={w.trumps.labels} caption={w.trumps.order} />
  <Picture caption={w.trumps.plain}><Cards cards={PLAIN_SUIT} /></Picture>
</Chapter>

<Chapter title={w.deal.title} lines={dealing}>
  {#if hasPairs}
    <Ranking cards={DECLARATIONS} labels={w.deal.labels} caption={w.deal.ladder} />
  {:else}
    <Picture caption={w.deal.shown}><Cards cards={TRUMPS.top} /></Picture>
  {/if}
</Chapter>

<Chapter title={w.kitty.title} lines={[...w.kitty.lines(facts), w.kitty.worth[game]]}><Kitty {game} /></Chapter>

{#if hasFriends}<Chapter title={w.friends.title} lines={w.friends.lines}><Friends /></Chapter>{/if}

<Chapter title={w.play.title} lines={w.play.lines}>
  <Tricks {game} names={['highest', 'discard', 'ruff', 'overruff', 'tie']} />
  <Duty name="suit" />
</Chapter>

{#if hasPairs}
  <Chapter title={w.pairs.title} lines={w.pairs.lines}>
    <Shapes tractor />
    <Shapes tractor={false} />
    <Duty name="pair" />
    <Duty name="tractor" />
    <Tricks {game} names={['pair', 'pairRuff', 'tractor']} />
  </Chapter>
{/if}

{#if facts.rules.throws}
  <Chapter title={w.throws.title} lines={w.throws.lines(facts)}>
    <Tricks {game} names={['throw', 'throwRuff', 'failed', 'pairThrow', 'pairThrowRuff', 'pairFailed']} />
  </Chapter>
{/if}

<Chapter title={w.score.title} lines={sides.score}>
  <ScoreTable {facts} />
  {#if hasFriends}<Sides />{/if}
</Chapter>
<Chapter title={w.end.title} lines={[facts.rules.end === 'reach_K' ? w.end.reach : sides.end]} />

{#if hasPairs}
  <Chapter title={w.tables.title} lines={[sides.tables, ...w.tables.lines]}><TableSizes {game} /></Chapter>
  <Chapter title={w.sets.title} lines={w.sets.lines}>
    <Ranking cards={SETS} labels={w.sets.labels} caption={w.sets.leads} />
    <Ranking cards={WIDE_DECLARATIONS} labels={w.sets.declared} caption={w.sets.ladder} />
    <Duty name="triple" />
    <Picture caption={w.sets.kept}>
      <Cards cards={KEPT_SET.lead}>{w.led}</Cards>
      <Cards cards={KEPT_SET.hand} highlighted={KEPT_SET.free}>{w.yourHand}</Cards>
    </Picture>
    <Tricks {game} names={['triple']} />
  </Chapter>
{/if}

<Chapter
  title={w.tips.title}
  lines={[...w.tips.lines, ...(hasPairs ? [w.tips.pairs] : []), ...(hasFriends ? w.friends.tips : [])]}
/>
