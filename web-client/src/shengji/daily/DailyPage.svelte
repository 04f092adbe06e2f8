<!-- @component A day's deals: the way into them, and afterwards how everyone did. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain, language, t } from '../../i18n/language.svelte';
  import type { NewDailyAttempt, Pace } from '../../protocol';
  import { addDays, dateText, durationText } from '../../shared/days/calendar';
  import Month from '../../shared/days/Month.svelte';
  import { call, hasCode } from '../../shared/net/api';
  import { router } from '../../shared/router.svelte';
  import { dailyPath, roomPath } from '../../shared/routes';
  import Choice from '../../shared/ui/Choice.svelte';
  import { msUntil } from '../../shared/ui/clock';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import FormPage from '../../shared/ui/FormPage.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Stats from '../../shared/ui/Stats.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import RoomCreator from '../room/RoomCreator.svelte';
  import { PACES } from '../settings/choice';
  import { DAILY_ROUTE, Day } from './day.svelte';
  import DayRanking from './DayRanking.svelte';
  import { dailyWords } from './messages';
  import OwnResult from './OwnResult.svelte';
  import { chosenPace, usualPace } from './pace';

  let { date }: { date: string | undefined } = $props();

  const AI_POLL_MS = 2000;
  /** About as long as two hands take. */
  const HURRY_MS = 20 * 60_000;

  const day = new Day(untrack(() => date));
  const deal = $derived(day.value);
  const words = $derived(dailyWords());
  const title = $derived(duplicateWords().contests.daily);
  const figures = $derived.by((): [string, string | number][] => {
    if (!deal) return [];
    const streaks: [string, number][] = [
      [t.days.streak, deal.streak],
      [t.days.bestStreak, deal.best_streak],
    ];
    // After an earlier day, the next deal is out already.
    return day.isPast ? streaks : [...streaks, [words.nextIn, durationText(msUntil(deal.endsAt))]];
  });
  let pace = $state(usualPace());
  let choosing = $state(false);
  let busy = $state(false);
  let creator: RoomCreator;

  $effect(() => {
    if (!deal?.attempt?.finished || deal.ai) return;
    const timer = setTimeout(day.refresh, AI_POLL_MS);
    return () => clearTimeout(timer);
  });

  // The deal begins as soon as the room opens, so the table's code is fetched beforehand.
  import('../duplicate/DuplicateTable.svelte').catch(() => {});

  const play = () =>
    creator.open((token, passphrase) => {
      const wanted: NewDailyAttempt = { date, pace, passphrase };
      return call('POST', DAILY_ROUTE, token, wanted);
    });

  function choosePace(chosen: Pace) {
    pace = chosen;
    chosenPace.set(chosen);
  }

  function choose(chosen: string) {
    choosing = false;
    router.go(dailyPath(chosen === deal?.today ? undefined : chosen));
  }
</script>

{#if deal}
  {const { attempt } = $derived(deal)}
  <Page>
    <div class="daily">
      <div class="title">
        <h1>{title}</h1>
        <p>{dateText(deal.date, language.tag, { dateStyle: 'full' })}</p>
        {#if day.isPast}
          <a class="button small" href={dailyPath()} onclick={router.link}>{words.todays}<Icon name="next" /></a>
        {/if}
      </div>
      <div class="stack">
        <section class="paper stack" aria-busy={busy}>
          {#if attempt?.finished}
            <OwnResult {deal} {attempt} />
          {:else}
            <p>{words.rule}</p>
            <p class="soft">{words.scoring}</p>
            {#if day.isPast}
              <p class="warning">{words.pastDay}</p>
            {:else if msUntil(deal.endsAt) < HURRY_MS}
              <p class="warning">{words.hurry}</p>
            {/if}
            {#if attempt}
              <a class="button primary large" href={roomPath(attempt.room)} onclick={router.link}>{words.resume}</a>
            {:else}
              <button class="button primary large" onclick={play}>{words.play}</button>
              <Choice
                label={t.lobby.pace}
                value={pace}
                values={PACES}
                name={(each) => t.lobby.paces[each]}
                onchoose={choosePace}
              />
            {/if}
          {/if}
        </section>
        {#if day.failure}
          <div class="row" role="alert">
            <p class="warning grow">{explain(day.failure)}</p>
            <TryAgain failure={day.failure} look="small" onretry={day.refresh} />
          </div>
        {/if}
        <Stats {figures} />
        <button class="button" onclick={() => (choosing = true)}><Icon name="calendar" />{words.earlier}</button>
      </div>
      <DayRanking {deal} />
    </div>
  </Page>
  {#if choosing}
    <Dialog title={words.earlier} onclose={() => (choosing = false)}>
      <Month
        chosen={deal.date}
        shown={deal.date === deal.today ? addDays(deal.date, -1) : deal.date}
        latest={deal.today}
        onchoose={choose}
      />
    </Dialog>
  {/if}
{:else if hasCode(day.failure, 'not_found') || hasCode(day.failure, 'bad_message')}
  <FormPage title={words.noDay} cards={['S4', 'JK', 'H4']}>
    <p class="soft">{words.noDayHelp}</p>
    <a class="button primary" href={dailyPath()} onclick={router.link}>{words.todays}</a>
  </FormPage>
{:else if day.failure}
  <ErrorPage {title} text={explain(day.failure)} failure={day.failure} onretry={day.refresh} />
{:else}
  <Page><p class="soft">{t.common.loading}</p></Page>
{/if}

<RoomCreator bind:busy bind:this={creator} />

<style>
  .daily {
    display: grid;
    grid-template-columns: minmax(0, 26.25rem);
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }

  .title {
    grid-column: 1 / -1;
    text-align: center;
  }

  .title a {
    margin-top: var(--space-1);
  }

  h1 {
    color: var(--accent-light);
    font: 700 clamp(1.5rem, 5vh, 2.75rem) / 1.2 var(--font-display);
    text-shadow: 0 2px 8px rgba(0, 0, 0, 0.35);
  }

  section {
    padding: clamp(var(--space-3), 3vh, var(--space-5)) clamp(var(--space-3), 4vw, var(--space-5));
  }

  @media (min-width: 46.25em) {
    .daily {
      grid-template-columns: repeat(2, minmax(0, 26.25rem));
      row-gap: var(--space-5);
    }
  }
</style>
