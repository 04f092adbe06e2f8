<!-- @component A row for each hand of a match, which leads to its replay. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { ScoreSheet, Seat } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import { PRESETS } from '../generated/rules';
  import { recordedName } from '../room/labels';
  import { rankLabel } from '../rules/cards';
  import { hasTeams } from '../rules/sides';
  import { isSolo, signed } from '../rules/solo';
  import SeatResults from './SeatResults.svelte';
  import { hookOf, standingsOf } from './wording';

  let { sheet, seat }: { sheet: ScoreSheet; seat: Seat } = $props();

  const teams = $derived(hasTeams(PRESETS[sheet.game]));
  const solo = $derived(isSolo(PRESETS[sheet.game]));
  const hasLevels = $derived(teams && !sheet.duplicate);
  const columns = $derived(hasLevels || solo ? 5 : 4);
  /** Whether a hand's players differ from those named before it, and so need a row of their own. */
  const hasNewPlayers = (place: number) =>
    String(sheet.hands[place]?.names) !== String((sheet.hands[place - 1] ?? sheet).names);
</script>

<div class="lines">
  <table class="data-table">
    <thead>
      <tr>
        <th scope="col" class="left">{t.history.hand}</th>
        <th scope="col" class="left">{t.table.banker}</th>
        {#if solo}<th scope="col">{t.history.bid}</th>{/if}
        <th scope="col">{sheet.duplicate ? duplicateWords().score : t.table.attackersPoints}</th>
        {#if hasLevels}<th scope="col">{t.history.levels}</th>{/if}
        <th scope="col">{t.result.replay}</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.hands as line, place (line.record)}
        {const { record, hand_no, level, trump, banker, total, held, names, penalty, bid, outcome } = $derived(line)}
        {const standings = $derived(standingsOf(sheet.game, line, seat))}
        {#if teams && hasNewPlayers(place)}
          <tr>
            <td colspan={columns} class="left soft players">
              {t.history.playedBy(
                hand_no,
                standings.map(({ members }) => t.common.both(members)),
              )}
            </td>
          </tr>
        {/if}
        <tr>
          <th scope="row" class="left">{hand_no}</th>
          <td class="left banker">
            <p class="two-lines">{banker === null ? '' : recordedName(names, banker)}</p>
            <p class="soft row">
              {#if trump === 'none'}{t.cards.noTrump}{:else if trump}
                <SuitIcon suit={trump} /><span class="spoken-only">{t.cards.groups[trump]}</span>
              {/if}
              {#if line.surrendered}{t.history.surrendered}{:else if !solo}{rankLabel(level)}{/if}
            </p>
          </td>
          {#if solo}<td><strong>{bid}</strong></td>{/if}
          <td>
            {#if sheet.duplicate}
              <strong>{signed(line.bankers.includes(seat) ? -total : total)}</strong>
            {:else}
              <strong>{line.surrendered ? '–' : total}</strong>
              <p class="soft">{outcome ? t.outcomes.names[outcome] : held ? t.history.held : t.history.taken}</p>
              {#if penalty}<p class="soft penalty">{t.history.penalty(penalty)}</p>{/if}
            {/if}
          </td>
          {#if hasLevels}<td>
              {#each standings as { first, team, level } (first)}<span class="level">
                  <LevelChip {team} {level} />
                </span>{/each}
            </td>{/if}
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
        {#if line.hooked?.length && !sheet.duplicate}
          <tr class="continued"><td colspan={columns} class="left soft players">{hookOf(line)}</td></tr>
        {/if}
        {#if !teams}
          <tr class="continued">
            <td colspan={columns} class="players"><SeatResults game={sheet.game} {line} from={seat} /></td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>
{#if sheet.duplicate}
  <p class="soft">{duplicateWords().scoreKey(t.common.both(standingsOf(sheet.game, sheet, seat)[0]?.members ?? []))}</p>
{:else if !teams}<p class="soft">{solo ? t.history.soloKey : t.history.key}</p>{/if}

<style>
  .data-table :is(td, th) {
    position: relative;
    padding: var(--space-1);
  }

  .lines {
    overflow-x: auto;
  }

  .left {
    text-align: left;
  }

  .data-table .players {
    max-width: 0;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .data-table .continued {
    border-top: 0;
  }

  .penalty {
    white-space: normal;
  }

  .banker {
    width: 100%;
    min-width: 3.5em;
    max-width: 0;
    white-space: normal;
  }

  .data-table :is(thead th, .soft) {
    white-space: normal;
    word-break: keep-all;
  }

  .soft {
    gap: 2px;
    font-size: var(--font-13);
  }

  .level {
    margin-left: 3px;
  }
</style>
