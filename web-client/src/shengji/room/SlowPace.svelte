<!-- @component For a seated player in 长辈模式: one tap sets the slow pace, or asks the host for it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { elder } from '../../shared/preferences.svelte';
  import { configure } from '../settings/hosting';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  const isQuick = $derived(room.info.pace === 'normal' || room.info.pace === 'brisk');
</script>

{#if elder.on && room.view.seat !== null && isQuick}
  {#if room.isHost}
    <button class="button" onclick={() => configure(room, { pace: 'slow' })}>{t.slowPace.set}</button>
  {:else if room.info.slow_request}
    <p role="status">{t.slowPace.sent(room.hostName)}</p>
  {:else}
    <button class="button" onclick={() => room.act({ type: 'request_slow_pace' })}>
      {room.info.duplicate ? t.slowPace.set : t.slowPace.ask}
    </button>
  {/if}
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
