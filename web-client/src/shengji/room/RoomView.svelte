<!-- @component The lobby or the table. After a match, each player chooses when to leave its result for the lobby. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { version } from '../../shared/net/version.svelte';
  import { waiting } from '../../shared/ui/BackToTable.svelte';
  import LazyPage from '../../shared/ui/LazyPage.svelte';
  import NewVersionButtons from '../../shared/ui/NewVersionButtons.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import Result from '../result/Result.svelte';
  import Table from '../table/Table.svelte';
  import { startAlerts, isMyTurn } from './alerts.svelte';
  import type { Room } from './room.svelte';
  import Strip from './Strip.svelte';
  import { isScreenFull, strips } from './strips.svelte';
  import { requestFor } from './turns';
  import Waiting from './Waiting.svelte';
  import { watchRequestFor } from './watching';

  let { room, behind, trouble }: { room: Room; behind: boolean; trouble: string } = $props();

  let wantsLobby = $state(false);
  let stripsHeight = $state(0);
  const isAwaited = $derived(room.view.waiting_for?.length === 1 && room.view.waiting_for[0] === room.view.seat);
  const needsMe = $derived(
    isMyTurn(room) ||
      isAwaited ||
      room.takeBackAsker !== undefined ||
      (room.isHost && (room.asker || room.info.slow_request)) ||
      requestFor(room) ||
      watchRequestFor(room) ||
      (room.view.phase === 'dealing' && room.view.seat !== null),
  );

  startAlerts(untrack(() => room));

  $effect(() => {
    waiting.room = behind && needsMe ? room.id : null;
    return () => (waiting.room = null);
  });

  $effect(() => {
    notice.below = behind ? 0 : stripsHeight;
    return () => (notice.below = 0);
  });

  $effect.pre(() => {
    strips.folded = isScreenFull(room);
    if (!strips.folded || !strips.count) strips.open = false;
  });

  $effect.pre(() => {
    if (room.inMatch) wantsLobby = false;
  });
</script>

{#if !behind}
  <div class="room">
    <div
      class={['strips', { folded: strips.folded, open: strips.open }]}
      role="status"
      bind:offsetHeight={stripsHeight}
    >
      <Waiting {room} />
      {#if version.isOffered}<Strip text={t.comfort.updated}><NewVersionButtons /></Strip>{/if}
    </div>
    <div class="screen">
      {#if room.info.duplicate}
        <LazyPage
          load={() => import('../duplicate/DuplicateTable.svelte')}
          props={{ room, duplicate: room.info.duplicate, trouble }}
        />
      {:else if room.view.phase === 'lobby' || room.lineup?.called_off || wantsLobby}
        <Lobby {room} />
      {:else}
        <Table {room} {trouble}>
          {#snippet ending(result)}<Result {room} {result} onlobby={() => (wantsLobby = true)} />{/snippet}
        </Table>
      {/if}
    </div>
  </div>
{/if}

<style>
  .room {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }

  .strips {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 11;
  }

  .folded {
    position: fixed;
    inset: env(safe-area-inset-top) 0 auto;
  }

  .folded:not(.open) {
    display: none;
  }

  .screen {
    position: relative;
    flex: 1;
  }
</style>
