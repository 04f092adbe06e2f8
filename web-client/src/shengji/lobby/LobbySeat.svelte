<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import Avatar from '../room/Avatar.svelte';
  import { labelsOf } from '../room/labels';
  import RemoveButton from '../room/RemoveButton.svelte';
  import type { Room } from '../room/room.svelte';
  import { teamOf } from '../rules/seats';

  interface Props {
    room: Room;
    seat: Seat;
    /** At a large table a seat has room for one icon button, and its other buttons are under the table. */
    compact: boolean;
    /** While the host is choosing two seats to exchange. */
    picking: { picked: boolean; pick: () => void } | null;
  }

  let { room, seat, compact, picking }: Props = $props();

  const occupant = $derived(room.info.seats[seat]);
  const mine = $derived(room.view.seat);
  const hasTeams = $derived(room.info.rules.teams === 'fixed');
  const chair = $derived(['chair', hasTeams && (teamOf(seat) ? 'odd' : 'even')]);
</script>

{#snippet pickButton({ picked, pick }: NonNullable<Props['picking']>)}
  <button
    class={['button small', { primary: picked }]}
    aria-label={t.lobby.pickWho(room.nameAt(seat))}
    aria-pressed={picked}
    onclick={pick}
  >
    {#if compact}<Icon name="check" />{:else}{t.lobby.pick}{/if}
  </button>
{/snippet}

{#if occupant}
  <Avatar {occupant} seat={hasTeams ? seat : undefined} />
  <div class="about">
    <p class="name two-lines">{room.nameAt(seat)}</p>
    <p class="soft">{labelsOf(room, occupant) || room.seatName(seat)}</p>
  </div>
  {#if picking}
    {@render pickButton(picking)}
  {:else if occupant.player === room.me}
    {#if !compact}<button class="button small" onclick={() => room.act({ type: 'stand' })}>{t.lobby.stand}</button>{/if}
  {:else if room.isHost}
    <RemoveButton {room} {occupant} name={room.nameAt(seat)} icon={compact} />
  {:else if occupant.kind === 'ai' && mine !== null}
    <button
      class="button small"
      aria-label={t.lobby.sitAt(room.seatName(seat))}
      onclick={() => room.act({ type: 'swap_seats', seats: [mine, seat] })}
    >
      {#if compact}<Icon name="swap" />{:else}{t.lobby.sit}{/if}
    </button>
  {/if}
{:else if picking}
  <span class={chair}></span>
  <span class="soft">{room.seatName(seat)}</span>
  {@render pickButton(picking)}
{:else}
  <button class="free" aria-label={t.lobby.sitAt(room.seatName(seat))} onclick={() => room.act({ type: 'sit', seat })}>
    <span class={chair}><Icon name="plus" /></span>
    <span class="about"><span class="name">{t.lobby.sit}</span> <span class="soft">{room.seatName(seat)}</span></span>
  </button>
  {#if room.isHost}
    <button
      class="button small"
      aria-label={t.lobby.addAiAt(room.seatName(seat))}
      onclick={() => room.act({ type: 'add_ai', seat })}
    >
      <Icon name="robot" />{compact ? '' : t.lobby.addAi}
    </button>
  {/if}
{/if}

<style>
  .free {
    display: flex;
    flex-direction: inherit;
    align-items: center;
    gap: inherit;
    text-align: inherit;
  }

  .about {
    display: flex;
    flex-direction: column;
    min-width: 0;
    max-width: 100%;
  }

  .chair {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar);
    height: var(--avatar);
    border: 2px dashed var(--text-soft);
    border-radius: 50%;
    background: var(--felt-dark);
  }

  .even {
    border-color: #8fbde6;
  }

  .odd {
    border-color: #eda388;
  }

  .name {
    font-size: var(--font-15);
    font-weight: 600;
    line-height: 1.3;
  }

  .soft {
    font-size: var(--font-12);
  }
</style>
