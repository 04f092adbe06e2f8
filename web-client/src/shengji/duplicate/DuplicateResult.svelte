<!-- @component The result of a hand in which only points count, and the way on from the last. -->
<script lang="ts">
  import type { DailyDeal, Duplicate, HandResult } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { dailyPath } from '../../shared/routes';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import { dailyWords } from '../daily/messages';
  import { placeOf } from '../daily/wording';
  import { dailyPicture } from '../picture/daily';
  import NextButtons from '../result/NextButtons.svelte';
  import ResultSheet from '../result/ResultSheet.svelte';
  import type { Room } from '../room/room.svelte';
  import { signed } from '../rules/solo';
  import { duplicateWords } from './messages';
  import NextRoundPanel from './NextRoundPanel.svelte';
  import { tableName } from './wording';

  interface Props {
    room: Room;
    duplicate: Duplicate;
    result: HandResult;
    /** Where a daily deal stands, once that is known. */
    deal: DailyDeal | undefined;
  }

  let { room, duplicate, result, deal }: Props = $props();

  const words = $derived(duplicateWords());
  const seat = $derived(room.playedSeat);
  const isMyDayDone = $derived(duplicate.kind === 'daily' && !room.inMatch && seat !== null);
  const scores = $derived(duplicate.results.map(({ score }) => score));
  const title = $derived.by(() => {
    if (isMyDayDone) return dailyWords().scored(signed(scores.reduce((sum, score) => sum + score, 0)));
    if (seat === null) return words.attackersTook(result.total);
    return (room.view.bankers.includes(seat) ? words.gaveUp : words.took)(result.total);
  });
  const lines = $derived.by(() => {
    if (seat === null) return [words.onlyPoints];
    if (duplicate.kind === 'round') return room.inMatch ? [words.compared] : [];
    if (room.inMatch) return [words.attackNext];
    const [banked = 0, attacked = 0] = duplicate.results.map(({ total }) => total);
    return [dailyWords().sum(attacked, banked), ...(deal?.attempt?.finished ? [placeOf(deal)] : [])];
  });
</script>

{#snippet buttons()}
  {#if room.inMatch}
    <NextButtons {room} />
  {:else if duplicate.kind === 'daily'}
    <a class="button primary" href={dailyPath(duplicate.date)} onclick={router.link}>{dailyWords().compare}</a>
  {/if}
{/snippet}

<ResultSheet
  {room}
  {result}
  {title}
  subtitle={tableName(duplicate)}
  outcome={room.handName}
  won={isMyDayDone}
  compact={!room.inMatch}
  standingFirst={!room.inMatch}
  buttons={room.inMatch || duplicate.kind === 'daily' ? buttons : undefined}
>
  {#snippet aside()}
    {#if isMyDayDone && deal?.attempt?.finished}
      {const { score } = $derived(deal.attempt)}
      <ShareResult describe={() => dailyPicture(deal, score)} look="small" />
    {/if}
  {/snippet}
  {#snippet standing()}
    {#if lines.length}
      <div class="note">
        {#each lines as line (line)}<p>{line}</p>{/each}
      </div>
    {/if}
    {#if duplicate.kind === 'round' && !room.inMatch}
      <NextRoundPanel tournament={duplicate.tournament} round={duplicate.round} />
    {/if}
  {/snippet}
</ResultSheet>

<style>
  .note {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    font-size: var(--font-14);
    text-align: center;
  }

  p + p {
    font-weight: 700;
  }

  a {
    width: 100%;
  }
</style>
