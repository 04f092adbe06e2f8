<!-- @component A button to nudge a connected player whom the table has been waiting for. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { msUntil } from '../../shared/ui/clock';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  /** The server forwards at most one nudge for each seat in this time. A nudge restarts the wait. */
  const NUDGE_AFTER_MS = 10_000;

  const { seat: mine, to_act, waiting_for = [] } = $derived(room.view);
  const slow = $derived(
    room.info.seats.flatMap((occupant, seat) => {
      const listens = occupant?.kind === 'human' && occupant.connected && !occupant.auto;
      return listens && seat !== mine && (seat === to_act || waiting_for.includes(seat)) ? [seat] : [];
    }),
  );
</script>

{#if mine !== null && slow.length && msUntil(room.lastEventAt + NUDGE_AFTER_MS) === 0}
  <button class="button" onclick={() => slow.forEach((seat) => room.act({ type: 'nudge', seat }))}>
    <Icon name="bell" />{t.room.nudge}
  </button>
{/if}
