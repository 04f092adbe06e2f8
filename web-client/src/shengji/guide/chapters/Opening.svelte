<!-- @component The aim, and the order of the cards. -->
<script lang="ts">
  import { rankLabel } from '../../rules/cards';
  import { findsFriends, hasTeams } from '../../rules/sides';
  import { isSolo } from '../../rules/solo';
  import Cards from '../Cards.svelte';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { plainSuitUnder, trumpsUnder } from '../examples';
  import { factsOf, SEATS } from '../facts';
  import { words } from '../messages';
  import Picture from '../Picture.svelte';
  import Ranking from '../Ranking.svelte';
  import Teams from '../Teams.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
  const facts = $derived(factsOf(rules));
  const sides = $derived(findsFriends(rules) ? w.friends.text : w.teams);
  const trumps = $derived(
    isSolo(rules)
      ? { title: w.solo.pack.title, lines: w.solo.pack.lines(facts) }
      : {
          title: w.trumps.title,
          lines: [
            !Array.isArray(rules.start_level) && w.trumps.start(rankLabel(rules.start_level)),
            sides.levels,
            w.trumps.which,
            rules.twos && w.trumps.twos,
            w.trumps.oneSuit,
          ],
        },
  );
</script>

<Chapter title={w.aim.title} lines={(isSolo(rules) ? w.solo : sides).aim(facts)}>
  {#if hasTeams(rules) && rules.seats === SEATS}<Teams />{/if}
  <Picture caption={w.aim.counting(facts)}>
    <Cards cards="D5">{w.points(5)}</Cards>
    <Cards cards="C0">{w.points(10)}</Cards>
    <Cards cards="SK">{w.points(10)}</Cards>
  </Picture>
</Chapter>

<Chapter title={trumps.title} lines={[...trumps.lines, w.trumps.marks]}>
  <Ranking
    cards={trumpsUnder(rules)}
    labels={w.trumps.labels}
    caption={(isSolo(rules) ? w.solo.pack : w.trumps).order}
  />
  <Picture caption={w.trumps.plain}><Cards cards={plainSuitUnder(rules)} /></Picture>
</Chapter>
