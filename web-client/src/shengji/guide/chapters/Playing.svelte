<!-- @component Tricks, pairs and throws. -->
<script lang="ts">
  import { exampleOf } from '../../settings/wording';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import Duty from '../Duty.svelte';
  import { throwsUnder } from '../examples';
  import { SEATS } from '../facts';
  import { words } from '../messages';
  import Shapes from '../Shapes.svelte';
  import Tricks from '../Tricks.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
</script>

<Chapter title={w.play.title} lines={[...w.play.lines, rules.seats !== SEATS && w.play.fourShown]}>
  <Tricks names={['highest', 'discard', 'ruff', 'overruff', 'tie']} />
  <Duty name="suit" />
</Chapter>

{#if rules.decks > 1}
  <Chapter title={w.pairs.title} lines={[...w.pairs.lines, w.pairs.follow[rules.follow], w.pairs.beating]}>
    <Shapes kind="tractor" />
    <Shapes kind="noTractor" />
    <Duty name="pair" />
    <Duty name="tractor" />
    <Duty name="short" />
    <Tricks names={['pair', 'pairRuff', 'tractor']} />
  </Chapter>
{/if}

{#if rules.throws}
  <Chapter
    title={w.throws.title}
    lines={[
      w.throws.what(rules),
      rules.throw_suits === 'trumps' && w.throws.trumpsOnly,
      ...w.throws.lines,
      rules.throw_suits === 'any' && w.throws.ruff(rules),
      rules.throw_penalty !== 'none' && exampleOf('throw_penalty', rules),
    ]}
  >
    <Tricks names={throwsUnder(rules)} />
  </Chapter>
{/if}
