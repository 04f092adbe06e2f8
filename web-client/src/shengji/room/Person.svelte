<!-- @component One line of a list of people, with what may be done about them. -->
<script lang="ts">
  import type { Occupant, Seat } from '../../protocol';
  import AutoplayButton from './AutoplayButton.svelte';
  import Avatar from './Avatar.svelte';
  import GiveSeatButtons from './GiveSeatButtons.svelte';
  import HideCardsButton from './HideCardsButton.svelte';
  import { labelsOf } from './labels';
  import RemoveButton from './RemoveButton.svelte';
  import type { Room } from './room.svelte';
  import StopTurnsButton from './StopTurnsButton.svelte';

  let { room, occupant, seat }: { room: Room; occupant: Occupant; seat?: Seat } = $props();

  const name = $derived(seat === undefined ? occupant.name : room.nameAt(seat));
</script>

<li>
  <div class="row">
    <Avatar {occupant} seat={room.info.rules.teams === 'fixed' ? seat : undefined} />
    <div class="grow">
      <p class="two-lines name">{name}</p>
      <p class="soft">{labelsOf(room, occupant)}</p>
    </div>
    <RemoveButton {room} {occupant} {name} />
  </div>
  <div class="row offers">
    {#if seat !== undefined}<AutoplayButton {room} {seat} small />{/if}
    {#if occupant.player === room.me && room.turns?.agreed && seat !== undefined}<StopTurnsButton {room} />{/if}
    <HideCardsButton {room} {occupant} />
    {#if room.isHost && seat === undefined}<GiveSeatButtons {room} player={occupant.player} />{/if}
  </div>
</li>

<style>
  .name {
    font-weight: 600;
  }

  .soft {
    font-size: var(--font-12);
  }

  .offers {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding-left: var(--tap);
  }

  .offers > :global(button) {
    max-width: 100%;
    margin-top: var(--space-2);
  }
</style>
