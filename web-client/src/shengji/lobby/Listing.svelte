<!-- @component The host's switch that lists the room on the home page. The host's next room doesn't inherit it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();

  const { listed, locked, seats } = $derived(room.info);
  const help = $derived.by(() => {
    if (listed && locked) return t.lobby.listedButLocked;
    return listed && !seats.includes(null) ? t.lobby.listedButFull : t.lobby.listHelp;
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
    <p class="soft">{help}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
