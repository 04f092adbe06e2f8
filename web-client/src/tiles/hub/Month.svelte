<!-- @component A calendar to choose a day from, with a dot for each level solved. -->
<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { addDays, dateText, daysOfMonth, firstOfMonth, weekday } from '../calendar';

  interface Props {
    chosen: string;
    earliest: string;
    latest: string;
    /** Puzzles' ids. */
    solved: string[];
    onchoose: (date: string) => void;
  }

  let { chosen, earliest, latest, solved, onchoose }: Props = $props();

  let first = $derived(firstOfMonth(chosen));
  const previous = $derived(firstOfMonth(addDays(first, -1)));
  const next = $derived(firstOfMonth(addDays(first, 31)));
</script>

<section class="panel">
  <div class="row">
    <button
      class="button round"
      aria-label={t.tiles.earlier}
      disabled={first <= earliest}
      onclick={() => (first = previous)}
    >
      <Icon name="back" />
    </button>
    <h2 class="heading grow" aria-live="polite">{dateText(first, language.tag, { year: 'numeric', month: 'long' })}</h2>
    <button class="button round" aria-label={t.tiles.later} disabled={next > latest} onclick={() => (first = next)}>
      <Icon name="next" />
    </button>
  </div>
  <div class="days">
    {#each { length: 7 }, day (day)}
      <span class="soft" aria-hidden="true">
        {dateText(addDays(first, day - weekday(first)), language.tag, { weekday: 'narrow' })}
      </span>
    {/each}
    {#each daysOfMonth(first) as date, day (date)}
      {const wins = $derived(solved.filter((id) => id.startsWith(date)).length)}
      <button
        style:grid-column={weekday(date) + 1}
        aria-label={t.tiles.daySolved(dateText(date, language.tag), wins)}
        aria-pressed={date === chosen}
        disabled={date < earliest || date > latest}
        onclick={() => onchoose(date)}
      >
        {day + 1}<small>{'•'.repeat(wins)}</small>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    padding: var(--space-3);
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;
    margin-top: var(--space-2);
  }

  .days button {
    min-height: calc(var(--tap-small) + 6px);
    padding-top: 6px;
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.1;
  }

  .days :disabled {
    opacity: 0.3;
  }

  small {
    display: block;
    height: 8px;
    color: var(--accent);
    font-size: 1rem;
    line-height: 8px;
  }

  [aria-pressed='true'],
  [aria-pressed='true'] small {
    color: var(--on-accent);
    background: var(--accent);
  }

  [aria-pressed='true'] small {
    background: none;
  }
</style>
