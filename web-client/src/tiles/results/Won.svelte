<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { Remote } from '../../net/remote.svelte';
  import type { Daily, PuzzleStats } from '../../protocol';
  import { router } from '../../router.svelte';
  import { puzzlePath, TILES_PATH } from '../../routes';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { puzzles } from '../api';
  import { durationText } from '../calendar';
  import Figures from '../Figures.svelte';
  import { outbox } from '../outbox.svelte';
  import type { Game } from '../play/game.svelte';
  import Trio from '../Trio.svelte';
  import Confetti from './Confetti.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import Share from './Share.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  let sharing = $state(false);
  const { id, date, level } = $derived(game.puzzle);
  const waiting = $derived(outbox.holds(id));

  const record = new Remote<[Daily, PuzzleStats | null]>();
  $effect(() => void (date && !waiting && record.load(Promise.all([puzzles.daily(date), puzzles.stats()]))));

  const [day, stats] = $derived(record.value ?? []);
  const best = $derived(day?.puzzles.find((one) => one.id === id)?.result);
  const next = $derived(
    day?.puzzles.slice(day.puzzles.findIndex((one) => one.id === id) + 1).find((one) => !one.result),
  );
  const used = $derived(game.scene.board.spent.length);
  // The server keeps only the best solution, and an earlier one may have used fewer power-ups.
  const time = $derived(best?.power_ups === used ? durationText(best.ms) : null);

  const figures: [string, string | number][] = $derived([
    ...(date ? [[t.tiles.time, time ?? '–'] satisfies [string, string]] : []),
    [t.tiles.powerUpsUsed, used],
    [t.tiles.tries, game.tries],
  ]);
  const lines = $derived([
    `🐑 ${t.tiles.title} · ${t.tiles.levels[level]} · ${date ?? t.tiles.practice}`,
    [time, t.tiles.used(used), t.tiles.onTry(game.tries)].filter(Boolean).join(' · '),
    ...(best?.ranked && stats?.streak ? [`🔥 ${t.tiles.streakOf(stats.streak)}`] : []),
  ]);
</script>

<Confetti />
<Dialog title={t.tiles.won} {onclose}>
  <div class="trio"><Trio kinds={[1, 1, 1]} /></div>
  <Figures {figures} />
  {#if waiting}
    <p class="soft" role="status">{outbox.stalled ? t.tiles.queued : t.tiles.checking}</p>
  {:else if best && !best.ranked}
    <p class="soft">{t.tiles.unranked}</p>
  {:else if best && !time}
    <p class="soft">{t.tiles.best(`${durationText(best.ms)} · ${t.tiles.used(best.power_ups)}`)}</p>
  {/if}
  <div class="row">
    <button class="button" aria-expanded={sharing} onclick={() => (sharing = !sharing)}>
      <Icon name="share" />{t.tiles.share}
    </button>
    <a class="button primary grow" href={next ? puzzlePath(next.id) : TILES_PATH} onclick={router.link}>
      {next ? t.tiles.next(t.tiles.levels[next.level]) : t.tiles.more}
    </a>
  </div>
  {#if sharing}<Share {id} {lines} />{/if}
  {#if date && !waiting}<Leaderboard {id} />{/if}
</Dialog>

<style>
  .trio {
    font-size: 56px;
  }

  @media (max-height: 600px) {
    .trio {
      display: none;
    }
  }
</style>
