<!-- @component The settlement of a hand of sandaha, and what comes next. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import type { Room } from '../room/room.svelte';
  import Settlement from './Settlement.svelte';

  let { room, result }: { room: Room; result: HandResult } = $props();

  const { rules } = $derived(room.match);
  const handsLeft = $derived((rules.max_hands ?? 0) - room.view.hand_no);
</script>

<Settlement {result} {rules} own={room.playedSeat} nameAt={(seat) => room.playedBy(seat)} />
{#if !room.view.winners}
  <p class="soft">{t.bidding.speaksFirst(room.nameAt(result.next_banker))} · {t.bidding.handsLeft(handsLeft)}</p>
{/if}

<style>
  p {
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
