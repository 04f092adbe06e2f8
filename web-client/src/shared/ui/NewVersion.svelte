<script lang="ts">
  import { onDestroy } from 'svelte';
  import { version } from '../net/version.svelte';
  import NewVersionButtons from './NewVersionButtons.svelte';

  /** A room makes the offer itself, where it covers nothing. */
  let { inRoom }: { inRoom: boolean } = $props();

  const CHECK_EVERY_MS = 10 * 60_000;

  const check = () => document.hidden || version.check();
  const timer = setInterval(check, CHECK_EVERY_MS);
  // After an upgrade, the server no longer has the old version's lazily loaded files.
  addEventListener('vite:preloadError', check);
  onDestroy(() => {
    clearInterval(timer);
    removeEventListener('vite:preloadError', check);
  });
</script>

<svelte:document onvisibilitychange={check} />

<!-- The old version keeps working, so the user chooses when to reload. -->
{#if version.isOffered && !inRoom}<div class="paper"><NewVersionButtons /></div>{/if}

<style>
  div {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 56px);
    left: 50%;
    z-index: 39;
    display: flex;
    padding: var(--space-1);
    white-space: nowrap;
    transform: translateX(-50%);
  }
</style>
