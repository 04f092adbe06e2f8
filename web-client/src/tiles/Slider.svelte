<script lang="ts">
  let { label, min, max, value = $bindable() }: { label: string; min: number; max: number; value: number } = $props();
</script>

<label class="row">
  {label}
  <input class="grow" type="range" {min} {max} bind:value />
  <strong aria-hidden="true">{value}</strong>
</label>

<style>
  label {
    font-size: var(--font-15);
  }

  input {
    height: var(--tap-small);
    accent-color: var(--felt-light);
  }

  strong {
    width: 2ch;
    text-align: right;
    white-space: nowrap;
  }
</style>
