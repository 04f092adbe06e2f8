<!-- @component The sets on this device. Anyone can save the room's rules, and the host can use a set. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import type { Room } from '../room/room.svelte';
  import { keptOf } from '../settings/choice';
  import Fold from '../settings/Fold.svelte';
  import { configure } from '../settings/hosting';
  import { playsAlike, type RuleSet } from './rule-set';
  import { deleteSet, savedSets } from './saved';
  import SaveForm from './SaveForm.svelte';
  import ShareSet from './ShareSet.svelte';
  import { summaryOf } from './wording';

  let { room }: { room: Room } = $props();

  const current = $derived({ game: room.info.game, rules: keptOf(room.info.game, room.info.rules) });
  const sets = $derived(savedSets());
  let open = $state(false);
  let form = $state<SaveForm>();
  let sharing = $state.raw<RuleSet>();
  let deleting = $state<string>();
</script>

<div class="head"><Fold title={t.sets.title} note={t.sets.count(sets.length)} bind:open /></div>
{#if open}
  <SaveForm {...current} bind:this={form} />
  {#each sets as set, place (place)}
    {const { name, game, rules } = $derived(set)}
    {const inUse = $derived(playsAlike(set, current))}
    <div class={['set', { inUse }]} role="group" aria-label={name}>
      <p>
        <strong>{name}</strong>
        {#if inUse}<span class="soft">{t.sets.inUse}</span>{/if}
      </p>
      <p class="soft">{summaryOf(set)}</p>
      <div class="row">
        {#if room.isHost}
          <button class="button small primary" disabled={inUse} onclick={() => configure(room, { game, rules })}>
            {t.sets.use}
          </button>
        {/if}
        <button class="button small" onclick={() => (sharing = set)}>{t.sets.share}</button>
        <button class="button small" disabled={inUse} onclick={() => form?.saveAs(name)}>{t.sets.replace}</button>
        <button class="button small" onclick={() => (deleting = name)}>{t.sets.delete}</button>
      </div>
    </div>
  {/each}
{/if}
{#if sharing}<ShareSet set={sharing} onclose={() => (sharing = undefined)} />{/if}
{#if deleting}
  {const name = $derived(deleting)}
  <Confirm
    action={t.sets.delete}
    question={t.sets.confirmDelete(name)}
    onconfirm={() => deleteSet(name)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .head {
    margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-2));
  }

  .set {
    display: grid;
    gap: var(--space-1);
    margin: 0 calc(-1 * var(--space-2));
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    word-break: break-word;
  }

  .inUse {
    border-color: var(--accent);
  }

  .soft {
    font-size: var(--font-13);
  }

  .row {
    flex-wrap: wrap;
    gap: 6px;
    margin-top: var(--space-1);
  }

  .button {
    flex: auto;
    padding: 0 var(--space-2);
  }
</style>
