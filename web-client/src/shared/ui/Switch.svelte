<script lang="ts">
  interface Props {
    label: string;
    on: boolean;
    disabled?: boolean;
    onchoose: (on: boolean) => void;
  }

  let { label, on, disabled = false, onchoose }: Props = $props();
</script>

<button class="row" role="switch" aria-checked={on} {disabled} onclick={() => onchoose(!on)}>
  <span class="grow">{label}</span>
  <span class={['track', { on }]}></span>
</button>

<style>
  button {
    flex: none;
    min-height: var(--tap-small);
    font-size: var(--font-15);
    text-align: left;
  }

  .track {
    flex: none;
    width: 48px;
    padding: 3px;
    border-radius: 999px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    transition: background var(--flight);
  }

  .track::after {
    content: '';
    display: block;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 1px 3px rgba(0, 0, 0, 0.4);
    transition: transform var(--flight);
  }

  .on {
    background: var(--accent);
  }

  .on::after {
    transform: translateX(20px);
  }

  :disabled .track {
    opacity: 0.6;
  }

  :global(.elder) .track {
    box-shadow: inset 0 0 0 2px var(--text-soft);
  }
</style>
