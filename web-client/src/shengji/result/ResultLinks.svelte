<!-- @component Links from a result to its replay, the coach and the score sheet, and the button for its picture. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { matchPath, replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';
  import TablePicture from './TablePicture.svelte';

  let { room, result }: { room: Room; result: HandResult } = $props();

  const { record } = $derived(result);
  const seat = $derived(`seat=${room.playedSeat ?? 0}`);
</script>

<div class="row wrapping">
  <a class="button small" href={replayPath(record, seat)} onclick={router.link}>
    <Icon name="play" />{room.info.tryout ? t.result.replayTry : t.result.replay}
  </a>
  <a class="button small" href={replayPath(record, `${seat}&review=1`)} onclick={router.link}>
    <Icon name="bulb" />{t.result.coach}
  </a>
  {#if room.info.match_id}
    <a class="button small" href={matchPath(room.info.match_id, room.playedSeat)} onclick={router.link}>
      <Icon name="list" />{t.result.scores}
    </a>
  {/if}
  <!-- A tryout may be of a deal that others have yet to play. -->
  {#if !room.info.duplicate && !room.info.tryout}<TablePicture {room} {result} look="small" />{/if}
</div>

<style>
  div > :global(.button.small) {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding: 0 6px;
  }

  /* A second row would make the result scroll, so the button keeps only its icon. */
  @media (max-width: 389px), (max-height: 699px) {
    div > :global(button.small) {
      min-width: var(--tap-small);
    }

    div > :global(button span) {
      display: none;
    }
  }
</style>
