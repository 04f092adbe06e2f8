<!-- @component The lobby or the table. After a match, each player chooses when to leave its result for the lobby. -->
<script lang="ts">
  import Lobby from '../lobby/Lobby.svelte';
  import Table from '../table/Table.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  let wantsLobby = $state(false);

  $effect.pre(() => {
    if (room.inMatch) wantsLobby = false;
  });
</script>

{#if room.view.phase === 'lobby' || wantsLobby}
  <Lobby {room} />
{:else}
  <Table {room} onlobby={() => (wantsLobby = true)} />
{/if}
