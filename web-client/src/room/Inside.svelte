<!-- @component The lobby or the table. After a match, each player chooses when to leave its result for the lobby. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import { router } from '../router.svelte';
  import { roomPath } from '../routes';
  import Table from '../table/Table.svelte';
  import { alertTo, isMyTurn } from './alerts.svelte';
  import type { Room } from './room.svelte';
  import SeatRequest from './SeatRequest.svelte';

  let { room, behind }: { room: Room; behind: boolean } = $props();

  let wantsLobby = $state(false);
  const isAwaited = $derived(room.view.waiting_for?.length === 1 && room.view.waiting_for[0] === room.view.seat);
  const callsBack = $derived(isMyTurn(room) || isAwaited || (room.view.phase === 'dealing' && room.view.seat !== null));

  alertTo(untrack(() => room));

  /** The call back to the table lies over the way back of the page in front, which is told how much room to leave. */
  function claimCorner(call: HTMLElement) {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty('--corner', `${call.offsetLeft + call.offsetWidth}px`));
    observer.observe(call);
    return () => {
      observer.disconnect();
      style.removeProperty('--corner');
    };
  }

  $effect.pre(() => {
    if (room.inMatch) wantsLobby = false;
  });
</script>

{#if !behind}
  {#if room.view.phase === 'lobby' || wantsLobby}
    <Lobby {room} />
  {:else}
    <Table {room} onlobby={() => (wantsLobby = true)} />
  {/if}
  <SeatRequest {room} />
{:else if callsBack}
  <nav aria-label={t.room.backToTable} {@attach claimCorner}>
    <a class="button primary small" href={roomPath(room.id)} onclick={router.link}>{t.room.backToTable}</a>
  </nav>
{/if}

<style>
  nav {
    position: fixed;
    top: calc(env(safe-area-inset-top) + var(--space-1));
    left: var(--space-1);
    z-index: 20;
  }
</style>
