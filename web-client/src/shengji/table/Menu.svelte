<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import { matchPath } from '../../shared/routes';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import LanguageSwitch from '../../shared/ui/LanguageSwitch.svelte';
  import Invite from '../lobby/Invite.svelte';
  import Settings from '../lobby/Settings.svelte';
  import OwnSettings from '../room/OwnSettings.svelte';
  import Person from '../room/Person.svelte';
  import type { Room } from '../room/room.svelte';
  import Spectators from '../room/Spectators.svelte';
  import { agreedPartner } from '../room/turns';
  import GameRules from '../settings/GameRules.svelte';
  import HowToPlay from '../settings/HowToPlay.svelte';
  import ReplayLink from '../tryout/ReplayLink.svelte';

  let { room, about }: { room: Room; about?: Snippet } = $props();

  let open = $state<'menu' | 'leaving' | 'ending' | 'learning' | null>(null);
  const { tryout, duplicate } = $derived(room.info);
  const onclose = () => (open = null);
</script>

<button class="button round bare opener" aria-label={t.table.menu} onclick={() => (open = 'menu')}>
  <Icon name="menu" />
</button>

{#if open === 'menu'}
  <Dialog title={`${t.lobby.games[room.match.game]} · ${tryout ? t.result.unranked : room.handName}`} {onclose}>
    <div class="row options">
      <a class="button small" href="/" onclick={router.link}><Icon name="back" />{t.common.home}</a>
      <LanguageSwitch />
      {#if room.info.match_id && room.showsRecords}
        <a class="button small" href={matchPath(room.info.match_id, room.playedSeat)} onclick={router.link}>
          <Icon name="list" />{t.result.scores}
        </a>
      {/if}
      {#if tryout}<ReplayLink room={room.id} {tryout} small />{/if}
      {#if room.view.seat !== null && room.inMatch && !tryout && !duplicate}
        <button class="button small" onclick={() => (open = 'leaving')}>{t.table.leaveSeat}</button>
      {/if}
      {#if room.isHost && room.inMatch && !tryout}
        <button class="button small" onclick={() => (open = 'ending')}>{t.table.endMatch}</button>
      {/if}
    </div>
    {#if about}<section class="stack">{@render about()}</section>{/if}
    <section class="stack"><OwnSettings {room} /></section>
    <section class="stack"><GameRules {room} onlearn={() => (open = 'learning')} /></section>
    <section class="stack">
      <h2 class="heading">{t.room.people}</h2>
      <ul class="stack">
        {#each room.info.seats as occupant, seat (seat)}
          {#if occupant}<Person {room} {occupant} {seat} />{/if}
        {/each}
      </ul>
    </section>
    {#if room.info.spectators.length}<section class="stack"><Spectators {room} /></section>{/if}
    {#if !duplicate}
      <section class="stack"><Settings {room} /></section>
      <section class="stack"><Invite id={room.id} /></section>
    {/if}
  </Dialog>
{:else if open === 'learning'}
  <HowToPlay game={room.info.game} rules={room.info.rules} {onclose} />
{:else if open === 'leaving'}
  <Confirm
    action={t.table.leaveSeat}
    question={t.table.confirmLeave(agreedPartner(room)?.name)}
    onconfirm={() => room.act({ type: 'stand' })}
    {onclose}
  />
{:else if open === 'ending'}
  <Confirm
    action={t.table.endMatch}
    question={t.table.confirmEnd}
    onconfirm={() => room.act({ type: 'end_match' })}
    {onclose}
  />
{/if}

<style>
  .opener {
    font-size: 1.125rem;
  }

  .options {
    flex-wrap: wrap;
  }

  section {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  section :global(.heading) {
    font-size: 1.0625rem;
  }
</style>
