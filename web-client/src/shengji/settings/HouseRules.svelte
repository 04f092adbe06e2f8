<!-- @component The switches that have an effect, folded away by group. Those that differ from the preset show even then. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Switches } from '../../protocol';
  import type { Room } from '../room/room.svelte';
  import Fold from './Fold.svelte';
  import { configure } from './hosting';
  import { changed, groupsOf, type SwitchGroup } from './offered';
  import { playable } from './playable';
  import SwitchList from './SwitchList.svelte';
  import { changeName } from './wording';

  let { room, editable }: { room: Room; editable: boolean } = $props();

  const { game, rules } = $derived(room.info);
  const changes = $derived(changed(game, rules));
  let open = $state(false);
  const unfolded = $state<Partial<Record<SwitchGroup, boolean>>>({ common: true });
  let fold: Fold;

  const change = (switches: Switches) => configure(room, { rules: playable(rules, switches) });

  function reset() {
    // The button that was pressed is about to vanish.
    fold.focus();
    void configure(room, { game, rules: { seats: rules.seats, decks: rules.decks, without: rules.without } });
  }
</script>

<div class="row head">
  <Fold
    title={t.house.title}
    note={changes.length ? t.house.changes(changes.length) : t.house.standard}
    bind:open
    bind:this={fold}
  />
  {#if editable && changes.length}<button class="button small" onclick={reset}>{t.house.reset}</button>{/if}
</div>
{#if open}
  <div class="groups">
    {#each groupsOf(rules) as { group, names } (group)}
      {const marked = $derived(names.filter((name) => changes.includes(name)))}
      <div class={['group', { open: unfolded[group] }]}>
        <Fold
          title={t.house.groups[group]}
          note={marked.length ? t.house.changes(marked.length) : ''}
          bind:open={unfolded[group]}
        />
        {#if unfolded[group]}<SwitchList {names} {rules} {marked} onchange={editable ? change : undefined} />{/if}
      </div>
    {/each}
  </div>
{:else if changes.length}
  <ul class="changes">
    {#each changes as name (name)}<li>{changeName(name, rules)}</li>{/each}
  </ul>
{/if}

<style>
  .head {
    margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-2));
  }

  .groups {
    display: grid;
    gap: 6px;
    margin: 0 calc(-1 * var(--space-2));
  }

  .group {
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .open {
    padding-bottom: var(--space-3);
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .changes li {
    padding: 2px var(--space-2);
    border: 1px solid var(--accent-dark);
    border-radius: var(--radius);
    font-size: var(--font-13);
  }
</style>
