<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { OwnMatch } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { matchPath, roomPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Standings from './Standings.svelte';
  import { dayName } from './wording';

  let { match, playing }: { match: OwnMatch; playing: boolean } = $props();

  const outcome = $derived.by(() => {
    if (match.left) return t.history.left;
    if (match.called_off) return t.history.calledOff;
    if (!match.winners) return '';
    if (match.winners.length === 0) return t.history.draw;
    return match.winners.includes(match.seat) ? t.history.won : t.history.lost;
  });
</script>

<li class="panel stack">
  <div>
    <h3 class="row"><span class="grow">{t.lobby.games[match.game]}</span> <span class="outcome">{outcome}</span></h3>
    <p class="soft">{dayName(match.played_at)} · {t.history.hands(match.hands_played)}</p>
  </div>
  <Standings match={match.left ? { ...match, winners: undefined } : match} seat={match.seat} />
  <div class="row wrapping">
    <a class="button small grow" href={matchPath(match.id, match.seat)} onclick={router.link}>
      <Icon name="list" />{t.history.scoreSheet}
    </a>
    {#if playing}
      <a class="button small primary grow" href={roomPath(match.room)} onclick={router.link}>{t.history.goOn}</a>
    {/if}
  </div>
</li>

<style>
  li {
    gap: var(--space-2);
  }

  h3 {
    font-size: 1.0625rem;
  }

  .outcome {
    color: var(--accent-light);
    font-size: var(--font-15);
  }
</style>
