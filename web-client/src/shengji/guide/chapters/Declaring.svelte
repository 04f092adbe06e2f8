<!-- @component How a game of levels finds its trumps. -->
<script lang="ts">
  import { exampleOf } from '../../settings/wording';
  import Cards from '../Cards.svelte';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { DECLARATIONS } from '../examples';
  import { factsOf } from '../facts';
  import { words } from '../messages';
  import Picture from '../Picture.svelte';
  import Ranking from '../Ranking.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
</script>

<Chapter
  title={w.deal.title}
  lines={[
    ...w.deal.lines(factsOf(rules)),
    rules.decks > 1 ? w.deal.override : w.deal.final,
    rules.first_banker === null ? w.deal.firstBanker : exampleOf('first_banker', rules),
    w.deal.laterBankers,
    w.deal.undeclared[rules.no_declaration],
  ]}
>
  {#if rules.decks > 1}
    <Ranking cards={DECLARATIONS} labels={w.deal.labels} caption={w.deal.ladder(rules.twos)} />
  {:else}
    <Picture caption={w.deal.shown}><Cards cards={DECLARATIONS.single} /></Picture>
  {/if}
</Chapter>
