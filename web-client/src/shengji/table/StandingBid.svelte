<!-- @component The lowest bid, in the centre of the board until play begins. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();

  const { bid, phase } = $derived(room.view);
</script>

{#if bid}
  {#key bid.points}
    <div class="standing">
      <strong>{bid.points}</strong>
      <p>
        <span>{phase === 'bidding' ? t.bidding.lowestSoFar : t.table.banker}</span>
        <b class="clipped">{room.nameAt(bid.seat)}</b>
      </p>
    </div>
  {/key}
{/if}

<style>
  .standing {
    display: flex;
    align-items: center;
    gap: 0.6em;
    max-width: 90%;
    padding: 0.4em 1.1em 0.4em 0.4em;
    border-radius: 999px;
    background: var(--felt-dark);
    box-shadow: 0 2px 10px rgba(0, 0, 0, 0.3);
    animation: appear var(--flight);
  }

  strong {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: var(--on-accent);
    background: radial-gradient(at 50% 0, #fff0bd, var(--accent) 70%);
    font-size: 1.6em;
  }

  p {
    display: grid;
    line-height: 1.25;
  }

  span {
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.8em);
  }
</style>
