<!-- @component Switches, each with its setting and an example. Given `onchange`, they can be changed. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Rules, Switches } from '../../protocol';
  import type { SwitchName } from '../rules/switches';
  import SwitchControl from './SwitchControl.svelte';
  import { exampleOf, settingOf } from './wording';

  interface Props {
    names: SwitchName[];
    rules: Rules;
    /** Those to mark as changed. */
    marked?: SwitchName[];
    onchange?: (change: Switches) => void;
  }

  let { names, rules, marked = [], onchange }: Props = $props();
</script>

<ul class="stack">
  {#each names as name (name)}
    <li>
      <div class="row">
        <strong>{t.house.switches[name]}</strong>
        {#if marked.includes(name)}<span class="mark">{t.house.changed}</span>{/if}
        {#if !onchange}<span class="setting">{settingOf(name, rules)}</span>{/if}
      </div>
      {#if onchange}<SwitchControl {name} {rules} {onchange} />{/if}
      <p class="soft">{exampleOf(name, rules)}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    gap: 6px;
    font-size: var(--font-15);
    text-align: left;
  }

  strong {
    font-weight: 600;
  }

  p {
    font-size: var(--font-13);
  }

  .setting {
    flex: 1;
    text-align: right;
  }

  .mark {
    flex: none;
    padding: 0 var(--space-2);
    border: 1px solid var(--accent-dark);
    border-radius: var(--radius);
    font-size: var(--font-12);
  }
</style>
