<!-- @component The result of a solved puzzle. It shows the attempt on the screen if that is won, or else the player's best. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { durationText } from '../../shared/days/calendar';
  import { router } from '../../shared/router.svelte';
  import { puzzlePath, TILES_PATH } from '../../shared/routes';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import { msUntil } from '../../shared/ui/clock';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Stats from '../../shared/ui/Stats.svelte';
  import { bestResults } from '../api';
  import { Today } from '../hub/today.svelte';
  import { resultText, words } from '../messages';
  import { outbox } from '../outbox.svelte';
  import type { Game } from '../play/game.svelte';
  import Trio from '../Trio.svelte';
  import Confetti from './Confetti.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { nextPuzzle } from './next';
  import { puzzlePicture } from './picture';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  const { id, date, level } = untrack(() => game.puzzle);
  const cleared = $derived(game.state === 'won');
  const waiting = $derived(outbox.holds(id));
  const best = $derived(waiting ? undefined : bestResults.get(id));

  const today = date ? new Today() : null;
  const current = $derived(today?.value && msUntil(today.value.endsAt) > 0 ? today.value : null);
  const next = $derived(
    date && best && current && nextPuzzle({ date, level, ...best }, current.day, current.stats?.solved ?? []),
  );

  const used = $derived(cleared ? game.scene.board.spent.length : best?.power_ups);
  // The server keeps only the best solution, and an earlier one may have used fewer power-ups.
  const time = $derived(best && best.power_ups === used ? durationText(best.ms) : null);

  const tries = $derived((time && best?.attempts) || (cleared && game.tries));

  type Figure = [name: string, value: string | number];
  const figures: Figure[] = $derived([
    ...(date ? [[words().time, time ?? '–'] satisfies Figure] : []),
    [words().powerUpsUsed, used ?? '–'],
    ...(tries ? [[words().tries, tries] satisfies Figure] : []),
  ]);
  const streak = $derived(best?.ranked && current?.stats?.streak ? t.days.streakOf(current.stats.streak) : '');
  const lines = $derived([
    resultText({ ms: time ? best?.ms : undefined, power_ups: used, attempts: tries || undefined }),
    ...(streak ? [`🔥 ${streak}`] : []),
  ]);

  function describe() {
    const caption = streak || words().challengeText;
    return puzzlePicture(game.puzzle, { won: true, headline: words().won, caption, figures }, lines);
  }
</script>

{#if cleared}<Confetti />{/if}
<Dialog title={cleared ? words().won : words().solved} {onclose}>
  <div class="trio"><Trio kinds={[1, 1, 1]} /></div>
  <Stats {figures} />
  {#if waiting}
    <p class="soft" role="status">{outbox.stalled ? words().queued : words().checking}</p>
  {:else if best && !best.ranked}
    <p class="soft">{words().unranked}</p>
  {:else if best && !time}
    <p class="soft">{words().best(resultText(best))}</p>
  {/if}
  <div class="row wrapping">
    <ShareResult {describe} />
    <a class="button primary grow" href={next ? puzzlePath(next.id) : TILES_PATH} onclick={router.link}>
      {next ? (next.newDay ? words().nextToday : words().next)(words().levels[next.level]) : words().more}
    </a>
  </div>
  {#if best}<Leaderboard {id} past={!best.ranked} />{/if}
</Dialog>

<style>
  .trio {
    font-size: 56px;
  }

  .row > :global(button) {
    flex-grow: 1;
  }

  .button.grow {
    flex-grow: 999;
    padding: 0 var(--space-2);
  }

  @media (max-height: 600px) {
    .trio {
      display: none;
    }
  }
</style>
