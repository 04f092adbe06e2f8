<!-- @component Each player's level, or gain and score, after a hand without teams. The banker's side is marked. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game, ScoreLine, Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import { signed } from '../rules/solo';
  import { standingsOf } from './wording';

  let { game, line, from }: { game: Game; line: ScoreLine; from: Seat } = $props();
</script>

<ul style:--columns={line.levels.length > 5 ? Math.ceil(line.levels.length / 2) : line.levels.length}>
  {#each standingsOf(game, line, from) as { first: seat, level, members } (seat)}
    <li class={{ bankers: line.bankers.includes(seat) }}>
      <p class="two-lines">{members[0]}</p>
      <strong class="row">
        {#if line.bankers.includes(seat)}
          <Icon name={seat === line.banker ? 'crown' : 'heart'} />
          <span class="spoken-only">{line.gains ? t.table.banker : t.history.bankersSide}</span>
        {/if}
        {#if line.gains}
          {signed(line.gains[seat] ?? 0)}
        {:else}
          <span class="spoken-only">{t.table.level}</span>
          {level}
        {/if}
      </strong>
      {#if line.scores}<p>{t.history.scoreSoFar(signed(line.scores[seat] ?? 0))}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--font-12) * 4.6, 100% / var(--columns) - 3px), 1fr));
    gap: 3px;
    padding-bottom: var(--space-1);
    text-align: center;
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: 1fr;
    align-items: center;
    padding: 2px;
    border-radius: 8px;
    background: var(--well);
    line-height: 1.3;
  }

  .bankers {
    background: var(--accent-light);
  }

  p {
    font-size: var(--font-12);
  }

  strong {
    justify-content: center;
    gap: 3px;
  }
</style>
