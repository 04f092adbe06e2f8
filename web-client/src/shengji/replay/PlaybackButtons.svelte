<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import type { ICONS } from '../../shared/ui/icons';
  import { words } from './messages';
  import type { Playback } from './playback.svelte';

  let { playback }: { playback: Playback } = $props();

  const atStart = $derived(playback.step === 0);
  const atEnd = $derived(playback.step === playback.last);
</script>

<!-- A button that was really disabled would drop the keyboard's focus. -->
{#snippet stepButton(icon: keyof typeof ICONS, name: string, disabled: boolean, onclick: () => void)}
  <button class="button round bare" aria-label={name} title={name} aria-disabled={disabled} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<div data-playback>
  {@render stepButton('rewind', words().previousTrick, atStart, () => playback.byTrick(-1))}
  {@render stepButton('back', words().previous, atStart, () => playback.byPlay(-1))}
  <button
    class="button round primary"
    aria-label={playback.playing ? words().pause : words().play}
    onclick={() => playback.toggle()}
  >
    <Icon name={playback.playing ? 'pause' : 'play'} filled />
  </button>
  {@render stepButton('next', words().next, atEnd, () => playback.byPlay(1))}
  {@render stepButton('forward', words().nextTrick, atEnd, () => playback.byTrick(1))}
</div>

<style>
  div {
    display: flex;
    gap: clamp(0px, 1.5vmin - 4px, var(--space-3));
    padding-bottom: 2px;
    font-size: 1.125rem;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
  }
</style>
