<!-- @component A game under its house rules, in the order in which a newcomer needs it. It needs a `.paper` background. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game, Rules } from '../../protocol';
  import { findsFriends } from '../rules/sides';
  import { isSolo } from '../rules/solo';
  import { changed } from '../settings/offered';
  import SwitchList from '../settings/SwitchList.svelte';
  import Chapter from './Chapter.svelte';
  import Bidding from './chapters/Bidding.svelte';
  import Burying from './chapters/Burying.svelte';
  import Declaring from './chapters/Declaring.svelte';
  import LargerTables from './chapters/LargerTables.svelte';
  import Levels from './chapters/Levels.svelte';
  import Opening from './chapters/Opening.svelte';
  import Playing from './chapters/Playing.svelte';
  import Settling from './chapters/Settling.svelte';
  import { setGuide } from './context';
  import { words } from './messages';

  let { game, rules }: { game: Game; rules: Rules } = $props();

  setGuide({
    get rules() {
      return rules;
    },
  });

  const w = $derived(words());
  const changes = $derived(changed(game, rules));
</script>

<div>
  <p>{w.summaries[game]}</p>
  <p class="soft">{changes.length ? w.withHouseRules : w.houseRules}</p>
</div>
{#if changes.length}<Chapter title={t.house.title}><SwitchList names={changes} {rules} /></Chapter>{/if}

<Opening />
{#if isSolo(rules)}<Bidding />{:else}<Declaring />{/if}
<Burying />
<Playing />
{#if isSolo(rules)}
  <Settling />
{:else}
  <Levels />
  {#if rules.decks > 1}<LargerTables {game} />{/if}
{/if}

<Chapter
  title={w.tips.title}
  lines={[
    ...(isSolo(rules) ? w.solo.tips : [w.tips.declare]),
    ...w.tips.lines,
    rules.decks > 1 && w.tips.pairs,
    ...(findsFriends(rules) ? w.friends.tips : []),
  ]}
/>
