<!-- @component A row for each hand of a match, which leads to its replay. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { ScoreSheet, Seat } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import { recordedName } from '../room/labels';
  import { rankLabel } from '../rules/cards';
  import { teamOf } from '../rules/seats';
  import { levelOf, teamNames } from './wording';

  let { sheet, seat }: { sheet: ScoreSheet; seat: Seat } = $props();

  const teams = $derived([teamOf(seat), 1 - teamOf(seat)]);
  /** Whether a hand's players differ from those named before it, and so need a row of their own. */
  const hasNewPlayers = (place: number) =>
    String(sheet.hands[place]?.names) !== String((sheet.hands[place - 1] ?? sheet).names);
</script>

<table class="data-table">
  <thead>
    <tr>
      <th scope="col" class="left">{t.history.hand}</th>
      <th scope="col" class="left">{t.table.banker}</th>
      <th scope="col">{t.table.attackersPoints}</th>
      <th scope="col">{t.history.levels}</th>
      <th scope="col">{t.result.replay}</th>
    </tr>
  </thead>
  <tbody>
    {#each sheet.hands as { record, hand_no, level, trump, banker, total, held, levels, names, penalty }, place (record)}
      {#if hasNewPlayers(place)}
        <tr>
          <td colspan="5" class="left soft players">
            {t.history.playedBy(
              hand_no,
              teams.map((team) => teamNames(names, team)),
            )}
          </td>
        </tr>
      {/if}
      <tr>
        <th scope="row" class="left">{hand_no}</th>
        <td class="left banker">
          <p class="clipped">{banker === null ? '' : recordedName(names, banker)}</p>
          <p class="soft row">
            {#if trump === 'none'}{t.cards.noTrump}{:else if trump}
              <SuitIcon suit={trump} /><span class="spoken-only">{t.cards.groups[trump]}</span>
            {/if}
            {rankLabel(level)}
          </p>
        </td>
        <td>
          <strong>{total}</strong>
          <p class="soft">{held ? t.history.held : t.history.taken}</p>
          {#if penalty}<p class="soft penalty">{t.history.penalty(penalty)}</p>{/if}
        </td>
        <td>
          {#each teams as team (team)}<span class="level">
              <LevelChip {team} level={levelOf(levels, team)} />
            </span>{/each}
        </td>
        <td>
          <a
            class="button round"
            aria-label={t.history.replayOf(hand_no)}
            href={replayPath(record, `seat=${seat}`)}
            onclick={router.link}
          >
            <Icon name="play" filled />
          </a>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .data-table :is(td, th) {
    position: relative;
    padding: var(--space-1);
  }

  .left {
    text-align: left;
  }

  .data-table .players {
    max-width: 0;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .penalty {
    white-space: normal;
  }

  .banker {
    width: 100%;
    max-width: 0;
  }

  .soft {
    gap: 2px;
    font-size: 13px;
  }

  .level {
    margin-left: 3px;
  }
</style>
