<!-- @component The switches that have an effect, in a collapsed list. Those that differ from the preset show even then. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';
  import { matters } from '../rules/switches';
  import { configure } from './hosting';
  import { changed, SWITCH_NAMES } from './offered';
  import { playable } from './playable';
  import SwitchControl from './SwitchControl.svelte';
  import { helpOf, settingOf } from './wording';

  let { room, editable }: { room: Room; editable: boolean } = $props();

  const { game, rules } = $derived(room.info);
  const changes = $derived(changed(game, rules));
  let open = $state(false);
  let fold: HTMLButtonElement;

  function reset() {
    // The button that was pressed is about to vanish.
    fold.focus();
    void configure(room, { game, rules: { seats: rules.seats, decks: rules.decks } });
  }
</script>

<div class="row head">
  <button class="row grow fold" aria-expanded={open} bind:this={fold} onclick={() => (open = !open)}>
    <span class={['arrow', { open }]}><Icon name="next" /></span>
    <strong>{t.house.title}</strong>
    <span class="soft">{changes.length ? t.house.changes(changes.length) : t.house.standard}</span>
  </button>
  {#if editable && changes.length}<button class="button small" onclick={reset}>{t.house.reset}</button>{/if}
</div>
{#if open}
  <ul class="stack">
    {#each SWITCH_NAMES.filter((name) => matters(name, rules)) as name (name)}
      <li class="rule">
        <div class="row">
          <h3>{t.house.switches[name]}</h3>
          {#if changes.includes(name)}<span class="mark">{t.house.changed}</span>{/if}
          {#if !editable}<span class="grow setting">{settingOf(name, rules)}</span>{/if}
        </div>
        {#if editable}
          <SwitchControl {name} {rules} onchange={(change) => configure(room, { rules: playable(rules, change) })} />
        {/if}
        <p class="soft">{helpOf(name, rules)}</p>
      </li>
    {/each}
  </ul>
{:else if changes.length}
  <ul class="changes">
    {#each changes as name (name)}<li>{t.house.setTo(t.house.switches[name], settingOf(name, rules))}</li>{/each}
  </ul>
{/if}

<style>
  .head {
    margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-2));
  }

  .fold {
    gap: 6px;
    min-height: var(--tap);
    font-size: 15px;
    text-align: left;
  }

  .arrow {
    display: flex;
    margin-left: calc(-1 * var(--space-1));
    transition: transform var(--flight);
  }

  .open {
    transform: rotate(90deg);
  }

  .rule {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: 15px;
  }

  h3 {
    font-size: inherit;
  }

  .setting {
    text-align: right;
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .mark,
  .changes li {
    padding: 2px var(--space-2);
    border: 1px solid var(--accent-dark);
    border-radius: var(--radius);
    font-size: 13px;
  }

  .mark {
    flex: none;
    padding-block: 0;
    font-size: 12px;
  }
</style>
