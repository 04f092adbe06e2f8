<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { elder } from '../../shared/preferences.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import ChatButton from '../room/ChatButton.svelte';
  import OwnSettings from '../room/OwnSettings.svelte';
  import type { Room } from '../room/room.svelte';
  import Spectators from '../room/Spectators.svelte';
  import SavedSets from '../sets/SavedSets.svelte';
  import GameRules from '../settings/GameRules.svelte';
  import HowToPlay from '../settings/HowToPlay.svelte';
  import { changed } from '../settings/offered';
  import ConnectBot from './ConnectBot.svelte';
  import ForThree from './ForThree.svelte';
  import Invite from './Invite.svelte';
  import Listing from './Listing.svelte';
  import Seats from './Seats.svelte';
  import Section from './Section.svelte';
  import Settings from './Settings.svelte';

  let { room }: { room: Room } = $props();

  let learning = $state(false);

  const { seats, game, rules } = $derived(room.info);
  const changes = $derived(changed(game, rules).length);
  const folds = $derived(!room.isHost || elder.on);
</script>

{#snippet invite()}
  <Section title={t.lobby.invite} folds={!room.isHost}>
    <Invite id={room.id} />
    {#if !elder.on}<ConnectBot {room} />{/if}
    <Listing {room} />
  </Section>
{/snippet}

<Page>
  {#snippet tools()}<ChatButton {room} />{/snippet}
  <div class="lobby">
    <div class="stack">
      {#if room.lineup?.called_off}<p class="soft news">{t.room.calledOff}</p>{/if}
      {#if !room.isHost}
        <div class="paper news" role="status">
          <p class="heading">{t.lobby.waitingForHost(room.hostName)}</p>
          <p class="soft">{t.lobby.seated(seats.filter(Boolean).length, seats.length)}</p>
        </div>
      {/if}
      <Seats {room} />
      {#if room.isHost}
        <div class="start">
          <button class="button primary large" onclick={() => room.act({ type: 'start' })}>{t.lobby.start}</button>
          {#if seats.includes(null)}<p class="soft">{t.lobby.startHelp}</p>{/if}
          <ForThree {room} />
        </div>
        {@render invite()}
      {/if}
    </div>
    <div class="stack">
      {#if room.info.spectators.length}<section class="panel stack"><Spectators {room} /></section>{/if}
      {#if !room.isHost}{@render invite()}{/if}
      <Section title={t.lobby.gameAndRules} note={changes ? t.house.changes(changes) : undefined} {folds}>
        <GameRules {room} onlearn={() => (learning = true)} /><SavedSets {room} />
      </Section>
      <Section title={t.lobby.settings} {folds}><Settings {room} /></Section>
      <Section title={t.room.justForMe} {folds}><OwnSettings {room} /></Section>
    </div>
  </div>
</Page>

{#if learning}<HowToPlay game={room.info.game} rules={room.info.rules} onclose={() => (learning = false)} />{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 100%;
    max-width: 27.5rem;
    /* Pinned to the top, so that unfolding the house rules moves nothing above them. */
    margin-bottom: auto;
  }

  .start {
    display: grid;
    align-self: center;
    gap: var(--space-2);
    width: 100%;
    max-width: 21.25rem;
    margin-top: var(--space-1);
    text-align: center;
    word-break: break-word;
  }

  .news {
    text-align: center;
    word-break: break-word;
  }

  .paper {
    display: grid;
    gap: 2px;
    padding: var(--space-3);
    box-shadow: none;
  }

  .paper .heading {
    font-size: 1.125rem;
  }

  @media (min-width: 47.5em) {
    .lobby {
      grid-template-columns: minmax(0, 1fr) minmax(0, min(25rem, 45%));
      gap: 4vw;
      max-width: 62.5rem;
    }
  }
</style>
