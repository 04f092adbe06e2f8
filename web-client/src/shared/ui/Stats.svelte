<!-- @component A row of large numbers, each over its name. -->
<script lang="ts">
  let { figures }: { figures: [name: string, value: string | number][] } = $props();
</script>

<dl>
  {#each figures as [name, value] (name)}
    <div>
      <dt class="soft">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    padding: var(--space-2) 0;
    border-radius: var(--radius);
    background: var(--well);
    text-align: center;
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0 var(--space-1);
  }

  div + div {
    border-left: 1px solid var(--line);
  }

  dt {
    font-size: var(--font-12);
  }

  dd {
    font-size: min(1.375rem, 5.6vw);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
