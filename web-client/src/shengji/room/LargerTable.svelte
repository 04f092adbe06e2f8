<!-- @component Offers the host the games that would seat everyone who is here. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { seatsOf } from '../rules/seats';
  import { configure } from '../settings/hosting';
  import { offersFor, type Offer } from './larger-table';
  import { offerDismissed } from './recent-rooms';
  import type { Room } from './room.svelte';
  import Strip from './Strip.svelte';

  let { room }: { room: Room } = $props();

  let dismissed = $state(offerDismissed.get());
  let asking = $state(false);
  const people = $derived(room.present.length);
  const offers = $derived(offersFor(people, room.info));
  /** A dismissed offer comes back when the number of people changes. */
  const occasion = $derived(`${room.id} ${people}`);

  function dismiss() {
    dismissed = occasion;
    offerDismissed.set(occasion);
  }

  async function accept({ game, seats, rules }: Offer) {
    asking = false;
    if (room.inMatch && (await room.act({ type: 'end_match' })).type !== 'ack') return;
    if (!(await configure(room, { game, rules }))) return;
    // A table grows by new seats at the end, so this holds whether or not the update has come yet.
    const open = seatsOf(seats).filter((seat) => (room.info.seats[seat]?.kind ?? 'ai') === 'ai');
    for (const { player } of room.info.spectators) {
      const seat = open.shift();
      if (seat !== undefined) await room.act({ type: 'give', seat, player });
    }
  }
</script>

{#snippet choices(small: boolean)}
  {#each offers as offer (offer.game)}
    <button class={['button primary', { small }]} onclick={() => accept(offer)}>
      {t.waiting.gameFor(t.lobby.games[offer.game], offer.seats)}
    </button>
  {/each}
{/snippet}

{#if offers.length && dismissed !== occasion}
  <Strip text={room.inMatch ? t.waiting.here(people) : t.waiting.offer(people)}>
    {#if room.inMatch}
      <button class="button small primary" onclick={() => (asking = true)}>{t.waiting.addSeats}</button>
    {:else}
      {@render choices(true)}
    {/if}
    <button class="button small bare" aria-label={t.waiting.keepTable} onclick={dismiss}><Icon name="close" /></button>
  </Strip>
  {#if asking}
    <Dialog title={t.waiting.addSeats} onclose={() => (asking = false)}>
      <p>{t.waiting.endsMatch}</p>
      {@render choices(false)}
      <button class="button" onclick={() => (asking = false)}>{t.waiting.playOn}</button>
    </Dialog>
  {/if}
{/if}

<style>
  .bare {
    padding: 0 10px;
  }
</style>
