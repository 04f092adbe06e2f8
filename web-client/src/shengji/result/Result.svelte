<!-- @component The result of a hand or of the match. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { elder, isTextLarge } from '../../shared/preferences.svelte';
  import LoadFailed from '../../shared/ui/LoadFailed.svelte';
  import type { Room } from '../room/room.svelte';
  import { hasTeams, winnersOf } from '../rules/sides';
  import Levels from './Levels.svelte';
  import NextButtons from './NextButtons.svelte';
  import ResultSheet from './ResultSheet.svelte';
  import Scores from './Scores.svelte';
  import TablePicture from './TablePicture.svelte';

  let { room, result, onlobby }: { room: Room; result: HandResult; onlobby: () => void } = $props();

  const seat = $derived(room.playedSeat);
  const tryout = $derived(room.info.tryout);
  const onlyPoints = $derived(tryout?.duplicate !== undefined);
  /** A tryout has no match to win. */
  const winners = $derived(tryout ? undefined : room.view.winners);
  const outcome = $derived.by(() => {
    if (onlyPoints) return t.table.attackersTook(result.total);
    if (result.outcome) return t.outcomes.full(result.outcome);
    return result.held ? t.result.held : t.result.taken;
  });
  const won = $derived(
    !onlyPoints && seat !== null && (winners ?? winnersOf(result, result.levels.length)).includes(seat),
  );
  const title = $derived.by(() => {
    if (!winners) return seat === null || onlyPoints ? outcome : won ? t.result.handWon : t.result.handLost;
    if (winners.length === 0) return t.result.draw;
    if (won) return winners.length === 1 ? t.result.matchWonAlone : t.result.matchWon;
    return t.result.win(winners.length);
  });
  const named = $derived(won ? [] : (winners ?? []).map((each) => room.playedBy(each)));
  const subtitle = $derived.by(() => {
    if (tryout) return t.result.unranked;
    return winners ? t.result.matchOver : t.result.handNo(room.view.hand_no);
  });
</script>

<ResultSheet
  {room}
  {result}
  {named}
  {title}
  {subtitle}
  outcome={title === outcome ? undefined : outcome}
  {won}
  trophy={Boolean(winners?.length)}
  compact={Boolean(tryout) || result.levels.length > 4 || !hasTeams(room.match.rules) || room.match.rules.decks > 2}
  standingFirst={Boolean(tryout)}
>
  {#snippet aside()}
    {#if elder.on && winners}<TablePicture {room} {result} />{/if}
    <!-- Large text leaves room for only one button to stay in sight. -->
    {#if isTextLarge() && !room.inMatch && !tryout}<button class="button" onclick={onlobby}>
        {t.result.toLobby}
      </button>{/if}
  {/snippet}
  {#snippet standing()}
    {#if tryout?.original}
      {const original = $derived(tryout.original)}
      {#await import('../tryout/TwoResults.svelte') then { default: TwoResults }}
        <TwoResults tried={result} {original} {onlyPoints} seat={seat ?? tryout.seat} />
      {:catch}<LoadFailed />{/await}
    {:else if result.scores}<Scores {room} {result} />{:else}<Levels {room} {result} />{/if}
  {/snippet}
  {#snippet buttons()}<NextButtons {room} onlobby={isTextLarge() ? undefined : onlobby} />{/snippet}
</ResultSheet>
