<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import { dateText, durationText } from '../../shared/days/calendar';
  import { elder } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import { archivePath, EDITOR_PATH } from '../../shared/routes';
  import { msUntil } from '../../shared/ui/clock';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Stats from '../../shared/ui/Stats.svelte';
  import Failure from '../Failure.svelte';
  import FlockCard from '../groups/FlockCard.svelte';
  import { groupWords } from '../groups/messages';
  import NewGroup from '../groups/NewGroup.svelte';
  import TotalsBoard from '../groups/TotalsBoard.svelte';
  import { words } from '../messages';
  import ThemeChoice from '../themes/ThemeChoice.svelte';
  import Trio from '../Trio.svelte';
  import Levels from './Levels.svelte';
  import Practice from './Practice.svelte';
  import Record from './Record.svelte';
  import { Today } from './today.svelte';

  const today = new Today(true);
  const stats = $derived(today.value?.stats);
  /** Zero only once the server has said that they never played. */
  const noRecord = $derived(today.value ? 0 : '–');
  let practising = $state(false);
  let dialog = $state<'week' | 'group' | null>(null);
</script>

<Page>
  <div class="hub">
    <div class="hero">
      <Trio kinds={[0, 1, 4]} />
      <h1>{words().title}</h1>
      <p class="soft">{words().tagline}</p>
    </div>
    <div class="today stack">
      {#if today.failure}<Failure failure={today.failure} onretry={today.refresh} />{/if}
      {#if today.value}
        <h2>{dateText(today.value.day.date, language.tag, { weekday: 'long', month: 'long', day: 'numeric' })}</h2>
        <Levels day={today.value.day} />
        {#each today.value.groups as group (group.id)}<FlockCard {group} />{/each}
        <div class="row wrapping">
          <button class="button grow" onclick={() => (dialog = 'week')}>
            <Icon name="trophy" />{groupWords().weekBoard}
          </button>
          <button class="button grow" onclick={() => (dialog = 'group')}>
            <Icon name="people" />{groupWords().newGroup}
          </button>
        </div>
        <div class="row wrapping">
          <a class="button grow" href={archivePath()} onclick={router.link}>
            <Icon name="calendar" />{words().archive}
          </a>
          <button class="button grow" onclick={() => (practising = true)}>
            <Icon name="tiles" />{words().practice}
          </button>
          <a class="button grow" href={EDITOR_PATH} onclick={router.link}><Icon name="pencil" />{words().editor}</a>
        </div>
        {#if !elder.on}<ThemeChoice />{/if}
      {:else if !today.failure}
        <p class="soft" role="status">{t.common.loading}</p>
      {/if}
    </div>
    <div class="record stack">
      <Stats
        figures={[
          [t.days.streak, stats?.streak ?? noRecord],
          [t.days.bestStreak, stats?.best_streak ?? noRecord],
          [words().nextIn, today.value ? durationText(msUntil(today.value.endsAt)) : '–'],
        ]}
      />
      {#if !elder.on && stats?.levels.some(({ played }) => played)}<Record levels={stats.levels} />{/if}
    </div>
    <p class="credits soft"><a href="/credits.txt">{words().credit}</a> · <span>{words().pyramidCredit}</span></p>
  </div>
</Page>

{#if practising}<Practice onclose={() => (practising = false)} />{/if}
{#if dialog === 'group'}
  <NewGroup onclose={() => (dialog = null)} />
{:else if dialog === 'week' && today.value}
  <Dialog title={groupWords().weekBoard} onclose={() => (dialog = null)}>
    <TotalsBoard today={today.value.day.date} />
  </Dialog>
{/if}

<style>
  .hub {
    display: grid;
    grid-template: 'hero' 'today' 'record' 'credits' / minmax(0, 26.25rem);
    gap: var(--space-4) 5vw;
  }

  .hero {
    grid-area: hero;
    align-self: end;
    font-size: clamp(2.25rem, 7.5vh, 6rem);
    text-align: center;
  }

  h1 {
    color: var(--accent-light);
    font: 700 calc(0.4em + 10px) / 1.3 var(--font-display);
    text-shadow: 0 2px 8px rgba(0, 0, 0, 0.35);
  }

  .today {
    grid-area: today;
    justify-content: center;
    min-height: 400px;
  }

  h2 {
    font-size: var(--font-15);
  }

  h2,
  p {
    text-align: center;
  }

  .record {
    grid-area: record;
  }

  .credits {
    grid-area: credits;
    font-size: var(--font-12);
  }

  .credits span {
    display: inline-block;
  }

  @media (min-width: 46.25em) and (orientation: landscape) {
    .hub {
      grid-template: 'hero today' 'record today' 'credits credits' / minmax(0, 25rem) minmax(0, 27.5rem);
    }

    .credits {
      margin-top: 3vh;
    }
  }
</style>
