<!-- @component A modal sheet. iOS has no dialog element before 15.4. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../router.svelte';
  import Icon from './Icon.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  onMount(() => router.closeOnBack(() => onclose()));

  function holdFocus(sheet: HTMLElement) {
    const opener = document.activeElement;
    if (!sheet.contains(opener)) sheet.focus();
    return () => (opener as HTMLElement | null)?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    event.stopPropagation();
    if (event.key === 'Escape' && !event.isComposing) onclose();
    if (event.key !== 'Tab') return;
    const stops = event.currentTarget.querySelectorAll<HTMLElement>('a, button:enabled, input:enabled, textarea');
    const first = stops[0];
    const last = stops[stops.length - 1];
    const edges = event.shiftKey ? [first, event.currentTarget] : [last];
    if (!edges.includes(event.target as HTMLElement)) return;
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
</script>

<div class="backdrop" role="presentation" onclick={(event) => event.target === event.currentTarget && onclose()}>
  <div
    class="sheet paper"
    role="dialog"
    aria-modal="true"
    aria-label={title}
    tabindex="-1"
    {onkeydown}
    {@attach holdFocus}
  >
    <div class="head row">
      <h2 class="heading grow">{title}</h2>
      <button class="button round bare" aria-label={t.common.close} onclick={onclose}><Icon name="close" /></button>
    </div>
    <div class="body stack">{@render children()}</div>
  </div>
</div>

<style>
  .backdrop {
    /* A dialog keeps its own sizes, however small they are where it was opened. */
    --tap: max(44px, var(--tap-small) + 4px);
    --avatar: initial;
    position: fixed;
    inset: 0;
    z-index: 30;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--space-3);
    background: rgba(2, 16, 12, 0.6);
  }

  .sheet {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 27.5rem;
    max-height: 100%;
    outline: 0;
    font-size: 1rem;
    text-align: left;
    animation: appear var(--flight);
  }

  .head {
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  .body {
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
