<!-- @component Offers the host of three people the game that they can play without an AI. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import { configure, lastChoice } from '../settings/hosting';
  import { fittedTo } from '../settings/playable';

  let { room }: { room: Room } = $props();

  const game = 'sandaha';
  const seats = 3;

  function accept() {
    const house = room.info.game === game ? room.info.rules : lastChoice().house[game];
    void configure(room, { game, rules: fittedTo(game, { ...house, seats }) });
  }
</script>

{#if room.present.length - room.info.spectators.length === seats && room.info.rules.seats > seats}
  <div class="panel">
    <p>{room.info.game === game ? t.lobby.justThree : t.lobby.forThree}</p>
    <button class="button" onclick={accept}>{t.waiting.gameFor(t.lobby.games[game], seats)}</button>
  </div>
{/if}

<style>
  .panel {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    font-size: var(--font-15);
  }
</style>
