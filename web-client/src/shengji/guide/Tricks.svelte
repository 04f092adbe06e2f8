<!-- @component The named tricks, each with its winner marked. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import { hasTeams } from '../rules/sides';
  import Cards from './Cards.svelte';
  import { getGuide } from './context';
  import { cardsIn, TRICKS, type TrickName } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';
  import Seats from './Seats.svelte';

  let { names }: { names: TrickName[] } = $props();

  const { rules } = $derived(getGuide());
  const w = $derived(words());
  /** Without fixed teams, whoever sits across isn't a partner. */
  const { seats, tricks } = $derived(
    hasTeams(rules) ? w : { seats: w.noTeams.seats, tricks: { ...w.tricks, ...w.noTeams.tricks } },
  );
</script>

{#each names as name (name)}
  {const { plays, stood, winner, points } = $derived(TRICKS[name])}
  <Picture caption={tricks[name]}>
    <Seats>
      {#snippet seat(number)}
        <div class={{ winner: number === winner, long: cardsIn(plays[0]).length > 3 }}>
          <Cards cards={plays[number] ?? ''} highlighted={number === 0 ? stood : undefined}>
            <span class="turn">{number + 1}</span>
            {seats[number]}
            {#if number === winner}
              <b><Icon name="check" /><span class="spoken-only">{w.wins}</span>{w.points(points)}</b>
            {/if}
          </Cards>
        </div>
      {/snippet}
    </Seats>
  </Picture>
{/each}

<style>
  div {
    --card-width: 42px;
  }

  .long {
    --card-width: 38px;
  }

  .winner :global([role='img']) {
    filter: drop-shadow(0 0 2px var(--accent)) drop-shadow(0 0 6px var(--accent));
  }

  .turn {
    display: inline-block;
    width: 1.4em;
    border-radius: 50%;
    background: var(--felt-dark);
  }

  b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    margin-top: 2px;
    padding: 1px 6px;
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-12);
    white-space: nowrap;
  }
</style>
