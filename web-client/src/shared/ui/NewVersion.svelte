<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { version } from '../net/version.svelte';
  import Icon from './Icon.svelte';

  const CHECK_EVERY_MS = 10 * 60_000;

  let dismissed = $state(false);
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
{#if version.outdated && !dismissed}
  <div class="paper">
    <button class="button small primary" onclick={() => location.reload()}>{t.common.newVersion}</button>
    <button class="button small bare" aria-label={t.common.close} onclick={() => (dismissed = true)}>
      <Icon name="close" />
    </button>
  </div>
{/if}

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
