<!-- @component A large button or link on the home page that starts a game. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import type { ICONS } from '../../shared/ui/icons';

  interface Props {
    icon: keyof typeof ICONS;
    title: string;
    help: string;
    primary?: boolean;
    onclick: () => void;
  }

  let { icon, title, help, primary = false, onclick }: Props = $props();
</script>

<button class={['button', { primary }]} {onclick}>
  <span class="icon"><Icon name={icon} filled={primary} /></span>
  <span class="grow"><strong>{title}</strong> <small>{help}</small></span>
  <Icon name="next" />
</button>

<style>
  button {
    gap: var(--space-3);
    min-height: clamp(58px, 9vh, 76px);
    padding-block: var(--space-1);
    border-radius: var(--radius-large);
    text-align: left;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    border-radius: 50%;
    color: var(--accent);
    background: var(--line);
    font-size: 18px;
  }

  .primary .icon {
    background: var(--on-accent);
  }

  strong {
    display: block;
    font-size: 1.125rem;
    line-height: 1.4;
  }

  small {
    font-size: var(--font-13);
    font-weight: 400;
    opacity: 0.85;
  }

  :global(.elder) small {
    display: none;
  }

  :global(.elder) .primary small {
    display: inline;
    opacity: 1;
  }
</style>
