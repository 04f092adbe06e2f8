<!-- @component A finished attempt beside the AI's, with its replays, the coach and the picture to share. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { DailyAttempt, DailyDeal } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import { dailyPicture } from '../picture/daily';
  import { signed } from '../rules/solo';
  import HandScore from './HandScore.svelte';
  import { dailyWords } from './messages';
  import { placeOf } from './wording';

  let { deal, attempt }: { deal: DailyDeal; attempt: DailyAttempt } = $props();

  const words = $derived(dailyWords());
</script>

<div class="score">
  <h2>{words.scored(signed(attempt.score))}</h2>
  <p>{placeOf(deal)}</p>
</div>
<table class="data-table" aria-label={words.comparison}>
  <thead>
    <tr>
      <td></td>
      <th scope="col">{words.you}</th>
      <th scope="col">{words.ai}</th>
      <th scope="col">{t.result.coach}</th>
    </tr>
  </thead>
  <tbody>
    {#each attempt.hands as { record }, place (record)}
      <tr>
        <th scope="row">{words.roles[place]}</th>
        <td><HandScore name={words.you} hands={attempt.hands} {place} /></td>
        <td><HandScore name={words.ai} hands={deal.ai?.hands ?? []} {place} /></td>
        <td>
          <a
            class="button small"
            aria-label={words.coachOn(place + 1)}
            href={replayPath(record, 'review=1')}
            onclick={router.link}
          >
            <Icon name="bulb" />
          </a>
        </td>
      </tr>
    {/each}
    <tr class="total">
      <th scope="row">{duplicateWords().score}</th>
      <td>{signed(attempt.score)}</td>
      <td>{deal.ai ? signed(deal.ai.score) : '–'}</td>
      <td></td>
    </tr>
  </tbody>
</table>
<p class="soft" role="status">{deal.ai ? words.tapScore : words.aiPlaying}</p>
<ShareResult describe={() => dailyPicture(deal, attempt.score)} look="primary" />

<style>
  .score,
  .soft,
  table {
    text-align: center;
  }

  h2 {
    font: 700 1.625rem/1.25 var(--font-display);
  }

  .data-table :is(td, th) {
    padding: var(--space-1) 2px;
  }

  tbody th {
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  .total > * {
    font-weight: 700;
  }
</style>
