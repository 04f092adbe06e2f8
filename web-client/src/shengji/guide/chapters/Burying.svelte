<!-- @component The kitty, and what may follow the bury. -->
<script lang="ts">
  import { findsFriends } from '../../rules/sides';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { RETAKES } from '../examples';
  import { factsOf } from '../facts';
  import Friends from '../Friends.svelte';
  import Kitty from '../Kitty.svelte';
  import { words } from '../messages';
  import Ranking from '../Ranking.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
</script>

<Chapter title={w.kitty.title} lines={[...w.kitty.lines(factsOf(rules)), w.kitty.worth[rules.kitty]]}>
  <Kitty />
</Chapter>

{#if rules.retake}
  <Chapter title={w.retake.title} lines={w.retake.lines}>
    <Ranking cards={RETAKES} labels={w.retake.labels} caption={w.retake.ladder} />
  </Chapter>
{/if}

{#if findsFriends(rules)}
  <Chapter
    title={w.friends.title}
    lines={[w.friends.calls[rules.calls], ...w.friends.lines, w.friends.ownCall[rules.own_call]]}
  >
    <Friends />
  </Chapter>
{/if}
