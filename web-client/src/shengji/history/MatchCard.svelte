<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { OwnMatch } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { dailyPath, matchPath, roomPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import Card from './Card.svelte';
  import { words } from './record-messages';
  import Standings from './Standings.svelte';
  import { dayName } from './wording';

  let { match, playing }: { match: OwnMatch; playing: boolean } = $props();

  const outcome = $derived.by(() => {
    if (match.left) return t.history.left;
    if (match.called_off) return t.history.calledOff;
    if (!match.winners || match.duplicate) return '';
    if (match.winners.length === 0) return t.history.draw;
    return match.winners.includes(match.seat) ? t.history.won : t.history.lost;
  });
  // A daily deal goes by its own day, which may be earlier than the day it was played.
  const day = $derived(dayName(match.day ? `${match.day}T12:00` : match.played_at));
  const path = $derived(match.day && !playing ? dailyPath(match.day) : roomPath(match.room));
  const roomLink = $derived(match.duplicate ? words().result : words().enter);
</script>

<Card
  title={match.duplicate ? duplicateWords().contests[match.duplicate] : t.lobby.games[match.game]}
  {outcome}
  note="{day} · {t.history.hands(match.hands_played)}"
>
  <Standings match={match.left ? { ...match, winners: undefined } : match} seat={match.seat} />
  {#snippet links()}
    <!-- The score sheet of deals that others play too is closed until I have finished them. -->
    {#if !(match.duplicate && playing)}
      <a class="button small grow" href={matchPath(match.id, match.seat)} onclick={router.link}>
        <Icon name="list" />{t.history.scoreSheet}
      </a>
    {/if}
    <a class={['button small grow', { primary: playing }]} href={path} onclick={router.link}>
      {playing ? t.history.goOn : roomLink}
    </a>
  {/snippet}
</Card>
