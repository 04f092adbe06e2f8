<!-- @component The rules in a shared link, to create a room with or to save. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import ErrorPage from '../shared/ui/ErrorPage.svelte';
  import Icon from '../shared/ui/Icon.svelte';
  import Page from '../shared/ui/Page.svelte';
  import RoomOpener from '../shengji/room/RoomOpener.svelte';
  import { readCode } from '../shengji/sets/link';
  import { rulesOf } from '../shengji/sets/rule-set';
  import SaveForm from '../shengji/sets/SaveForm.svelte';
  import { lastChoice } from '../shengji/settings/hosting';
  import HowToPlay from '../shengji/settings/HowToPlay.svelte';
  import { changed } from '../shengji/settings/offered';
  import SwitchList from '../shengji/settings/SwitchList.svelte';
  import { tableName } from '../shengji/settings/wording';

  let { code }: { code: string } = $props();

  const set = $derived(readCode(code));
  let opener = $state<RoomOpener>();
  let learning = $state(false);
</script>

{#if typeof set === 'string'}
  <ErrorPage {...t.sets.unreadable[set]} />
{:else}
  {const { name, game } = $derived(set)}
  {const rules = $derived(rulesOf(set))}
  {const names = $derived(changed(game, rules))}
  <Page>
    {#snippet tools()}
      <button class="button small" onclick={() => (learning = true)}><Icon name="bulb" />{t.house.howToPlay}</button>
    {/snippet}
    <article class="paper stack">
      <header>
        <p class="soft">{t.sets.shared}</p>
        <h1 class="heading">{name}</h1>
        <p>{tableName(game, rules)}</p>
      </header>
      <section>
        {#if names.length}<SwitchList {names} {rules} />{:else}<p class="soft">{t.sets.standard}</p>{/if}
      </section>
      <button class="button primary large" onclick={() => opener?.open({ quick: false })}>{t.home.createRoom}</button>
      <p class="soft">{t.sets.keep}</p>
      <SaveForm {game} rules={set.rules} typed={name} />
    </article>
  </Page>
  <RoomOpener choice={{ ...lastChoice(), game, house: { [game]: set.rules } }} bind:this={opener} />
  {#if learning}<HowToPlay {game} {rules} onclose={() => (learning = false)} />{/if}
{/if}

<style>
  article {
    width: 100%;
    max-width: 27.5rem;
    padding: clamp(var(--space-4), 4vw, var(--space-5));
  }

  h1 {
    font-size: 1.625rem;
    word-break: break-word;
  }

  section {
    padding: var(--space-3) 0 var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
