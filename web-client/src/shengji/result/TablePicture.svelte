<!-- @component The button for the picture of the hand just played, or of the match that it ended. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { api } from '../../shared/net/api';
  import { replayPath } from '../../shared/routes';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, result, look }: { room: Room; result: HandResult; look?: string } = $props();

  const finishedMatch = $derived(room.view.winners && room.info.match_id);

  async function describe() {
    if (finishedMatch) {
      const [{ matchPicture }, sheet] = await Promise.all([import('../picture/match'), api.scoreSheet(finishedMatch)]);
      return matchPicture(sheet);
    }
    const { handPicture } = await import('../picture/hand');
    return handPicture({
      game: t.lobby.games[room.match.game],
      number: room.view.hand_no,
      rules: room.match.rules,
      order: room.order,
      names: result.levels.map((_, seat) => room.playedBy(seat)),
      result,
      path: replayPath(result.record, `seat=${room.playedSeat ?? 0}`),
    });
  }
</script>

<ShareResult {describe} {look} />
