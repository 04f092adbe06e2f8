<!-- @component Appears once the table has waited a while for someone who is here. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { msUntil } from '../../shared/ui/clock';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  /** The server passes on no more than one nudge a seat in this time, and a nudge begins the wait again. */
  const PATIENCE_MS = 10_000;

  const { seat: mine, to_act, waiting_for = [] } = $derived(room.view);
  const slow = $derived(
    room.info.seats.flatMap((occupant, seat) => {
      const listens = occupant?.kind === 'human' && occupant.connected && !occupant.auto;
      return listens && seat !== mine && (seat === to_act || waiting_for.includes(seat)) ? [seat] : [];
    }),
  );
</script>

{#if mine !== null && slow.length && msUntil(room.quietSince + PATIENCE_MS) === 0}
  <button class="button" onclick={() => slow.forEach((seat) => room.act({ type: 'nudge', seat }))}>
    <Icon name="bell" />{t.room.nudge}
  </button>
{/if}
