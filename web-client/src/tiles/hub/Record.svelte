<script lang="ts">
  import type { LevelStats } from '../../protocol';
  import { durationText } from '../../shared/days/calendar';
  import { words } from '../messages';

  let { levels }: { levels: LevelStats[] } = $props();
</script>

<section class="panel">
  <table class="data-table">
    <caption class="heading">{words().statistics}</caption>
    <thead>
      <tr><th>{words().level}</th><th>{words().wins}</th><th>{words().clean}</th><th>{words().bestTime}</th></tr>
    </thead>
    <tbody>
      {#each levels as { level, played, solved, clean, best_ms } (level)}
        <tr>
          <th scope="row">{words().levels[level]}</th>
          <td>{solved}/{played}</td>
          <td>{clean}</td>
          <td>{best_ms === null ? '–' : durationText(best_ms)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    padding: var(--space-3);
  }

  .data-table :is(th, td) {
    padding-inline: 2px;
  }

  table {
    font-size: min(var(--font-15), 5vw);
    white-space: normal;
    word-break: keep-all;
  }

  caption {
    padding: 0 2px;
    font-size: 1.0625rem;
  }

  caption,
  th:first-child {
    text-align: left;
  }
</style>
