<!-- @component The buttons that lead on from a result: to the next hand, or to another match. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import AutoplayButton from '../room/AutoplayButton.svelte';
  import NudgeButton from '../room/NudgeButton.svelte';
  import type { Room } from '../room/room.svelte';
  import { awaitedAbsentSeat } from '../table/commentary';
  import ReplayLink from '../tryout/ReplayLink.svelte';

  let { room, onlobby }: { room: Room; onlobby?: () => void } = $props();

  const tryout = $derived(room.info.tryout);
  const awaited = $derived(room.view.waiting_for ?? []);
  const asked = $derived(room.prompt?.ask === 'ready' && awaited.includes(room.view.seat ?? -1));
  const absentSeat = $derived(awaitedAbsentSeat(room));
</script>

<div>
  {#if !room.inMatch}
    {#if room.isHost}
      <button class="button primary" onclick={() => room.act({ type: 'start' })}>
        {tryout ? t.result.tryAgain : t.result.playAgain}
      </button>
    {:else}
      <p class="soft">{t.lobby.waitingForHost(room.hostName)}</p>
    {/if}
    {#if tryout}<ReplayLink room={room.id} {tryout} />{:else if onlobby}<button class="button" onclick={onlobby}>
        {t.result.toLobby}
      </button>{/if}
  {:else if asked}
    <button class="button primary" onclick={() => room.act({ type: 'ready', turn: room.prompt?.turn })}>
      {t.result.nextHand}
    </button>
  {:else if absentSeat !== undefined}
    <p class="soft">{t.table.isAway(room.nameAt(absentSeat))}</p>
    <AutoplayButton {room} seat={absentSeat} />
  {:else if room.auto}
    <button class="button" onclick={() => room.act({ type: 'auto', on: false })}>{t.table.autoOff}</button>
  {:else if awaited.length}
    <p class="soft">{t.table.waitingFor(t.common.list(awaited.map((seat) => room.nameAt(seat))))}</p>
    <NudgeButton {room} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--tap);
  }

  button {
    flex-grow: 1;
  }

  p {
    width: 100%;
    text-align: center;
    word-break: break-word;
  }
</style>
