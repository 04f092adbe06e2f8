<!-- @component One line of a list of people, with what may be done about them. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { Occupant, Seat } from '../protocol';
  import Avatar from './Avatar.svelte';
  import CoverButton from './CoverButton.svelte';
  import { labelsOf } from './labels';
  import RemoveButton from './RemoveButton.svelte';
  import { seatName, type Room } from './room.svelte';

  let { room, occupant, seat }: { room: Room; occupant: Occupant; seat?: Seat } = $props();

  const name = $derived(seat === undefined ? occupant.name : room.nameAt(seat));
  const givable = $derived(
    room.isHost && seat === undefined
      ? room.info.seats.flatMap((holder, each) => (holder?.connected && holder.kind !== 'ai' ? [] : [each]))
      : [],
  );
</script>

<li>
  <div class="row">
    <Avatar {occupant} {seat} />
    <div class="grow">
      <p class="clipped name">{name}</p>
      <p class="soft clipped">{labelsOf(room, occupant)}</p>
    </div>
    <RemoveButton {room} {occupant} {name} />
  </div>
  <div class="row offers">
    {#if seat !== undefined}<CoverButton {room} {seat} small />{/if}
    {#each givable as each (each)}
      <button class="button small" onclick={() => room.act({ type: 'give', seat: each, player: occupant.player })}>
        {room.info.seats[each] ? t.room.give(room.nameAt(each)) : t.room.giveFree(seatName(each))}
      </button>
    {/each}
  </div>
</li>

<style>
  .name {
    font-weight: 600;
  }

  .soft {
    font-size: 12px;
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
