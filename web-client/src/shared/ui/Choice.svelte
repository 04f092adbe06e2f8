<!-- @component A choice among a few values, as a row of buttons. It shows `value` until its parent changes that. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    value: T;
    values: T[];
    name: (value: T) => string;
    disabled?: boolean;
    /** Whether the values take the whole row, and only a screen reader gets the label. */
    wide?: boolean;
    onchoose: (value: T) => void;
  }

  let { label, value, values, name, disabled = false, wide = false, onchoose }: Props = $props();

  // A room made through the API may have a value that isn't on offer.
  const shown = $derived(values.includes(value) ? values : [...values, value]);
</script>

<div class={['choice row', { wide }]} role="group" aria-label={label}>
  {#if !wide}<span class="grow">{label}</span>{/if}
  <div class="values">
    {#each shown as each (each)}
      <button aria-pressed={each === value} {disabled} onclick={() => onchoose(each)}>{name(each)}</button>
    {/each}
  </div>
</div>

<style>
  .choice {
    flex-wrap: wrap;
    row-gap: var(--space-1);
    font-size: var(--font-15);
  }

  .grow {
    flex-grow: 999;
    min-width: min-content;
    overflow-wrap: normal;
    word-break: keep-all;
  }

  .values {
    display: flex;
    flex-grow: 1;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: calc(var(--tap-small) / 2 + 2px);
    background: var(--well);
  }

  button {
    flex: auto;
    min-width: var(--tap-small);
    height: var(--tap-small);
    padding: 0 11px;
    border-radius: 999px;
    color: var(--text-soft);
    font-size: var(--font-14);
    font-weight: 600;
    white-space: nowrap;
  }

  .wide button {
    padding: 0 var(--space-1);
    font-size: clamp(var(--font-12), 3.6vw, var(--font-14));
  }

  [aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 1px 3px rgba(0, 0, 0, 0.3);
  }

  :global(html:not(.elder)) :disabled {
    opacity: 0.7;
  }
</style>
