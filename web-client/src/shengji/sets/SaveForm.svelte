<!-- @component Saves rules under a name. It asks before it replaces another set of that name. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game, Switches } from '../../protocol';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { isName, LONGEST_NAME, playsAlike, tidied, type RuleSet } from './rule-set';
  import { savedSets, saveSet } from './saved';
  import { summaryOf } from './wording';

  let { game, rules, typed = $bindable('') }: { game: Game; rules: Switches; typed?: string } = $props();

  let refused = $state(false);
  let taken = $state.raw<RuleSet>();

  function save(name: string) {
    notice.show(saveSet({ name, game, rules }) ? t.sets.saved(name) : t.sets.notStored);
  }

  export function saveAs(name: string) {
    taken = savedSets().find((set) => set.name === name && !playsAlike(set, { game, rules }));
    if (!taken) save(name);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    refused = !isName(tidied(typed));
    if (!refused) saveAs(tidied(typed));
  }
</script>

<form class="row" {onsubmit}>
  <input
    class="input"
    aria-label={t.sets.name}
    placeholder={t.sets.name}
    autocomplete="off"
    enterkeyhint="done"
    bind:value={typed}
  />
  <button class="button">{t.home.save}</button>
</form>
<p class={refused ? 'warning' : 'soft'} aria-live="polite">
  {refused ? t.sets.badName(LONGEST_NAME) : t.sets.nameHelp(LONGEST_NAME)}
</p>
{#if taken}
  {const { name } = $derived(taken)}
  <Confirm
    action={t.sets.replace}
    question={t.sets.confirmReplace(name, summaryOf(taken))}
    onconfirm={() => save(name)}
    onclose={() => (taken = undefined)}
  />
{/if}

<style>
  p {
    margin-top: calc(-1 * var(--space-1));
    font-size: var(--font-13);
  }
</style>
