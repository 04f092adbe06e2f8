<!-- @component The host's switch that lists the room on the home page. The host's next room doesn't inherit it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();

  const { listed, locked, seats } = $derived(room.info);
  const status = $derived.by(() => {
    if (locked) return t.lobby.listedButLocked;
    return seats.includes(null) ? t.lobby.listedUntil : t.lobby.listedButFull;
  });
</script>

{#if room.isHost || listed}
  <div>
    <Switch
      label={t.lobby.list}
      on={listed}
      disabled={!room.isHost}
      onchoose={(on) => room.act({ type: 'configure', listed: on })}
    />
    <p class="soft">{t.lobby.listHelp}</p>
    {#if listed}<p class="soft">{status}</p>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
