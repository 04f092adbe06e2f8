<script lang="ts">
  import { teamOf } from '../rules/seats';
  import { words } from './messages';
  import Picture from './Picture.svelte';
  import Seats from './Seats.svelte';

  const { seats, aim } = $derived(words());
</script>

<Picture caption={aim.seating}>
  <Seats>
    {#snippet seat(number)}
      <div style:background="var(--team-{teamOf(number) ? 'odd' : 'even'})">
        <b>{seats[number]}</b>{aim.sides[number]}
      </div>
    {/snippet}
  </Seats>
</Picture>

<style>
  div {
    width: 84px;
    padding: var(--space-1) 0;
    border-radius: var(--radius);
    font-size: var(--font-13);
    text-align: center;
  }

  b {
    display: block;
    font-size: var(--font-15);
  }
</style>
