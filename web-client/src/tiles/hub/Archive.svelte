<script lang="ts">
  import { language } from '../../i18n/language.svelte';
  import type { Daily } from '../../protocol';
  import { addDays, ARCHIVE_DAYS, dateText } from '../../shared/days/calendar';
  import Month from '../../shared/days/Month.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { archivePath, TILES_PATH } from '../../shared/routes';
  import Page from '../../shared/ui/Page.svelte';
  import { puzzles } from '../api';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';
  import Levels from './Levels.svelte';
  import { Today } from './today.svelte';

  let { date }: { date: string | undefined } = $props();

  const today = new Today();
  const latest = $derived(today.value?.day.date);
  const days = $derived(latest ? Array.from({ length: ARCHIVE_DAYS + 1 }, (_, ago) => addDays(latest, -ago)) : []);
  const chosen = $derived(days.find((day) => day === date) ?? days[1]);

  let levels = $state<HTMLElement>();
  const day = new Remote<Daily>();
  const load = () => void (chosen && day.load(puzzles.daily(chosen)));
  $effect(load);

  function markOf(date: string, name: string) {
    const dots = today.value?.stats?.solved.filter((id) => id.startsWith(date)).length ?? 0;
    return { dots, label: words().daySolved(name, dots) };
  }

  function choose(date: string) {
    router.replace(archivePath(date));
    levels?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Page back={{ path: TILES_PATH, name: words().title }}>
  {#if latest && chosen}
    <div class="archive">
      <header>
        <h1 class="heading">{words().archive}</h1>
        <p class="soft">{words().archiveHelp}</p>
      </header>
      <div class="panel"><Month {chosen} {latest} {markOf} onchoose={choose} /></div>
      <div class="day stack" bind:this={levels}>
        <h2>{dateText(chosen, language.tag, { dateStyle: 'full' })}</h2>
        {#if day.failure}
          <Failure failure={day.failure} onretry={load} />
        {:else if day.value?.date === chosen}
          <Levels day={day.value} past={chosen < latest} />
        {/if}
      </div>
    </div>
  {:else if today.failure}
    <Failure failure={today.failure} onretry={today.refresh} />
  {/if}
</Page>

<style>
  .panel {
    padding: var(--space-3);
  }

  .archive {
    display: grid;
    grid-template-columns: minmax(0, 26.25rem);
    align-items: start;
    gap: var(--space-3) var(--space-6);
  }

  header,
  h2 {
    grid-column: 1 / -1;
    font-size: var(--font-15);
    text-align: center;
  }

  h1 {
    color: var(--accent-light);
    font-size: 1.625rem;
  }

  .day {
    min-height: 300px;
  }

  @media (min-width: 46.25em) and (orientation: landscape) {
    .archive {
      grid-template-columns: repeat(2, minmax(0, 26.25rem));
    }
  }
</style>
