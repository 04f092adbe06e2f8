<!-- @component Links from a result to its replay, the coach and the score sheet. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import { matchPath, replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';
  import { isSmallTable } from '../rules/sizes';

  let { room, record }: { room: Room; record: string } = $props();

  const seat = $derived(`seat=${room.playedSeat ?? 0}`);
  const coached = $derived(isSmallTable(room.match.rules, room.view.counts.length));
</script>

<div class="row wrapping">
  <a class="button small" href={replayPath(record, seat)} onclick={router.link}>
    <Icon name="play" />{t.result.replay}
  </a>
  {#if coached}
    <a class="button small" href={replayPath(record, `${seat}&review=1`)} onclick={router.link}>
      <Icon name="bulb" />{t.result.coach}
    </a>
  {/if}
  {#if room.info.match_id}
    <a class="button small" href={matchPath(room.info.match_id, room.playedSeat)} onclick={router.link}>
      <Icon name="list" />{t.result.scores}
    </a>
  {/if}
</div>
{#if !coached && !room.view.scores}<p class="soft">{t.result.noCoach}</p>{/if}

<style>
  p {
    font-size: var(--font-12);
    line-height: 1.2;
    text-align: center;
  }

  a.button {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding: 0 6px;
  }
</style>
