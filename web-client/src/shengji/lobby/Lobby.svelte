<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import ChatButton from '../room/ChatButton.svelte';
  import OwnSettings from '../room/OwnSettings.svelte';
  import type { Room } from '../room/room.svelte';
  import Spectators from '../room/Spectators.svelte';
  import SavedSets from '../sets/SavedSets.svelte';
  import GameRules from '../settings/GameRules.svelte';
  import HowToPlay from '../settings/HowToPlay.svelte';
  import ForThree from './ForThree.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import Settings from './Settings.svelte';

  let { room }: { room: Room } = $props();

  let learning = $state(false);
</script>

<Page>
  {#snippet tools()}<ChatButton {room} />{/snippet}
  <div class="lobby">
    <div class="stack">
      <Seats {room} />
      <div class="start">
        {#if room.lineup?.called_off}<p class="soft">{t.room.calledOff}</p>{/if}
        {#if room.isHost}
          <button class="button primary large" onclick={() => room.act({ type: 'start' })}>{t.lobby.start}</button>
          {#if room.info.seats.includes(null)}<p class="soft">{t.lobby.startHelp}</p>{/if}
          <ForThree {room} />
        {:else}
          <p class="panel">{t.lobby.waitingForHost(room.hostName)}</p>
        {/if}
      </div>
      <section class="panel stack"><Invite id={room.id} /></section>
    </div>
    <div class="stack">
      <section class="panel stack"><GameRules {room} onlearn={() => (learning = true)} /><SavedSets {room} /></section>
      {#if room.info.spectators.length}<section class="panel stack"><Spectators {room} /></section>{/if}
      <section class="panel stack"><Settings {room} /></section>
      <section class="panel stack"><OwnSettings {room} /></section>
    </div>
  </div>
</Page>

{#if learning}<HowToPlay game={room.info.game} rules={room.info.rules} onclose={() => (learning = false)} />{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    width: 100%;
    max-width: 440px;
    /* Pinned to the top, so that unfolding the house rules moves nothing above them. */
    margin-bottom: auto;
  }

  .start {
    display: grid;
    align-self: center;
    gap: var(--space-2);
    width: 100%;
    max-width: 340px;
    margin-top: var(--space-1);
    text-align: center;
    word-break: break-word;
  }

  .start .panel {
    padding: var(--space-3);
  }

  @media (min-width: 760px) {
    .lobby {
      grid-template-columns: minmax(0, 1fr) minmax(0, 400px);
      gap: 4vw;
      max-width: 1000px;
    }
  }
</style>
