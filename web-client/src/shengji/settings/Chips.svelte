<!-- @component Values to choose among, on as many lines as they need. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    values: T[];
    chosen: T[];
    name: (value: T) => string;
    onchoose: (value: T) => void;
  }

  let { label, values, chosen, name, onchoose }: Props = $props();

  // A room made through the API may have a value that isn't on offer.
  const shown = $derived([...values, ...chosen.filter((value) => !values.includes(value))]);
</script>

<div role="group" aria-label={label}>
  {#each shown as value (value)}
    <button aria-pressed={chosen.includes(value)} onclick={() => onchoose(value)}>{name(value)}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    min-width: calc(var(--tap-small) + 2px);
    min-height: calc(var(--tap-small) + 2px);
    padding: 0 9px;
    border-radius: var(--radius);
    color: var(--text-soft);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--font-14);
    font-weight: 600;
  }

  [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 2px 0 var(--accent-dark);
  }
</style>
