<!-- @component The four seats as the reader sees them: seat 0 at the bottom, and the next on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { seatsOf } from '../rules/seats';
  import { SEATS } from './facts';

  let { seat }: { seat: Snippet<[number]> } = $props();
</script>

<ol>
  {#each seatsOf(SEATS) as number (number)}
    <li style:grid-area="seat{number}">{@render seat(number)}</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template:
      'seat3 seat2 seat1'
      'seat3 seat0 seat1' / 1fr 1fr 1fr;
    place-items: center;
    gap: var(--space-3) 0;
    width: 100%;
    max-width: 340px;
  }
</style>
