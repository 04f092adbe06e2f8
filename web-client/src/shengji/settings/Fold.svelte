<!-- @component The button that opens and closes the part of a list that follows it. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';

  let { title, note, open = $bindable() }: { title: string; note?: string; open?: boolean } = $props();

  let button: HTMLButtonElement;

  export const focus = () => button.focus();
</script>

<button class="row wrapping" aria-expanded={open === true} bind:this={button} onclick={() => (open = !open)}>
  <span class={['arrow', { open }]}><Icon name="next" /></span>
  <strong>{title}</strong>
  <span class="soft">{note}</span>
</button>

<style>
  button {
    gap: 0 6px;
    width: 100%;
    min-height: var(--tap);
    font-size: var(--font-15);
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
</style>
