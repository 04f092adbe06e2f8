<!-- @component Among a seat's tags: what it has said in the auction or the round of retakes, and its running score. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import type { Room } from '../room/room.svelte';
  import { signed } from '../rules/solo';
  import { saidBy } from './seating';

  let { room, seat, brief = false }: { room: Room; seat: Seat; brief?: boolean } = $props();

  const said = $derived(saidBy(room, seat));
  const score = $derived(room.view.scores?.[seat]);
</script>

{#if said}
  {#key said}<b class={{ lowest: room.view.bid?.seat === seat }}>{said}</b>{/key}
{/if}
{#if score !== undefined}
  <span class="score"><span class={{ 'spoken-only': brief }}>{t.bidding.score}</span> {signed(score)}</span>
{/if}

<style>
  b {
    padding: 0 0.4em;
    border-radius: 999px;
    color: var(--ink);
    background: var(--paper);
    animation: appear var(--flight);
  }

  .lowest {
    background: var(--accent);
  }

  .score {
    color: var(--text);
  }
</style>
