<!-- @component Holds the hand. If that `scrolls`, it has a button for each direction, since not everyone swipes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { PAGER_WIDTH } from './hand-layout';

  let { scrolls, height = $bindable(), children }: { scrolls: boolean; height: number; children: Snippet } = $props();

  let frame: HTMLElement;

  const page = (direction: number) => frame.scrollBy({ top: direction * frame.clientHeight * 0.7 });
</script>

<div class={['frame', { scrolls }]} bind:this={frame} bind:offsetHeight={height}>{@render children()}</div>
{#if scrolls}
  <div class="pager" style:width="{PAGER_WIDTH - 4}px">
    <button class="button" aria-label={t.comfort.earlierCards} onclick={() => page(-1)}><Icon name="back" /></button>
    <button class="button" aria-label={t.comfort.laterCards} onclick={() => page(1)}><Icon name="next" /></button>
  </div>
{/if}

<style>
  .frame {
    position: absolute;
    inset: 0;
  }

  .scrolls {
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: none;
  }

  .pager {
    position: absolute;
    inset: 0 0 0 auto;
    display: grid;
    gap: 2px;
  }

  button {
    min-height: 0;
    padding: 0;
    border-radius: var(--radius);
    color: var(--accent-light);
  }

  button :global(svg) {
    transform: rotate(90deg);
  }
</style>
