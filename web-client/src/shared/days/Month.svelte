<!-- @component A calendar to choose one of the past year's days from. -->
<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import Icon from '../ui/Icon.svelte';
  import { addDays, ARCHIVE_DAYS, dateText, daysOfMonth, firstOfMonth, weekday } from './calendar';

  interface Props {
    chosen: string;
    /** A day of the month to show first. */
    shown?: string;
    latest: string;
    /** The dots under a day, and its name with what they mean. */
    markOf?: (date: string, name: string) => { dots: number; label: string };
    onchoose: (date: string) => void;
  }

  let { chosen, shown = chosen, latest, markOf, onchoose }: Props = $props();

  const earliest = $derived(addDays(latest, -ARCHIVE_DAYS));
  let first = $derived(firstOfMonth(shown));
  const previous = $derived(firstOfMonth(addDays(first, -1)));
  const next = $derived(firstOfMonth(addDays(first, 31)));
</script>

<section>
  <div class="row">
    <button
      class="button round"
      aria-label={t.days.earlier}
      disabled={first <= earliest}
      onclick={() => (first = previous)}
    >
      <Icon name="back" />
    </button>
    <h2 class="heading grow" aria-live="polite">{dateText(first, language.tag, { year: 'numeric', month: 'long' })}</h2>
    <button class="button round" aria-label={t.days.later} disabled={next > latest} onclick={() => (first = next)}>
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
      {const name = $derived(dateText(date, language.tag))}
      {const mark = $derived(markOf?.(date, name))}
      <button
        style:grid-column={weekday(date) + 1}
        aria-label={mark?.label ?? name}
        aria-pressed={date === chosen}
        disabled={date < earliest || date > latest}
        onclick={() => onchoose(date)}
      >
        {day + 1}<small>{'•'.repeat(mark?.dots ?? 0)}</small>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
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
