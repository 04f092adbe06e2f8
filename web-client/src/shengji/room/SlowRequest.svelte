<!-- @component Lets the host answer a request for the slow pace. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from './room.svelte';
  import Strip from './Strip.svelte';

  let { room }: { room: Room } = $props();

  const asker = $derived(room.isHost ? room.person(room.info.slow_request) : undefined);
</script>

{#if asker}
  <Strip text={t.slowPace.asks(asker.name)}>
    <button class="button small" onclick={() => room.act({ type: 'decline_slow_pace' })}>{t.room.notNow}</button>
    <button class="button small primary" onclick={() => room.act({ type: 'configure', pace: 'slow' })}>
      {t.slowPace.agree}
    </button>
  </Strip>
{/if}
