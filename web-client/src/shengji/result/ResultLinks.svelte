<!-- @component Links from a result to its replay, the coach and the score sheet. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import { matchPath, replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, record }: { room: Room; record: string } = $props();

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
</div>

<style>
  a.button {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding: 0 6px;
  }
</style>
