<!-- @component A call, and the trick in which the friend comes out. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Cards from './Cards.svelte';
  import { COMING_OUT } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  const { friends } = $derived(words());
  const { called, plays, friend, points } = COMING_OUT;
</script>

<Picture caption={friends.calling}>
  <Cards cards={called}>{friends.first}</Cards>
</Picture>
<Picture caption={friends.comingOut(points)}>
  {#each plays as cards, seat (seat)}
    <div class={{ bankers: seat === 0 || seat === friend }}>
      <Cards {cards}>
        {seat === 0 ? friends.banker : seat === friend ? friends.friend : t.room.numberedSeat(seat + 1)}
      </Cards>
    </div>
  {/each}
</Picture>

<style>
  div {
    --card-width: 42px;
  }

  .bankers {
    color: var(--accent-light);
    font-weight: 700;
  }
</style>
