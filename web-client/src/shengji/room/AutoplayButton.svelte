<!-- @component Lets the AI play for the player in `seat`, if they are away. In a tournament, that is for the organiser. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { secondsUntil } from '../../shared/ui/clock';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from './room.svelte';

  let { room, seat, small = false }: { room: Room; seat: Seat; small?: boolean } = $props();

  const occupant = $derived(room.info.seats[seat]);
  const autoplayAllowedAt = $derived(occupant && !occupant.auto ? room.autoplayAllowedAt(occupant) : null);
</script>

{#if autoplayAllowedAt === null || !room.inMatch || room.view.seat === null}
  <!-- There is nothing to offer. -->
{:else if room.info.duplicate}
  <span class="soft">{t.table.organiserCovers}</span>
{:else}
  {const seconds = $derived(secondsUntil(autoplayAllowedAt))}
  <button
    class={['button', { small }]}
    disabled={seconds > 0}
    onclick={() => room.act({ type: 'auto', on: true, seat })}
  >
    <Icon name="robot" />{seconds > 0 ? t.table.coverIn(seconds) : t.room.cover}
  </button>
{/if}
