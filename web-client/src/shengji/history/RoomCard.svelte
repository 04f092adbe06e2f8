<!-- @component A room that I made, with its latest match. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { OwnRoom } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { matchPath, roomPath, spokenId } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Card from './Card.svelte';
  import { words } from './record-messages';
  import Standings from './Standings.svelte';
  import { dayName } from './wording';

  let { room }: { room: OwnRoom } = $props();

  const { id, created_at, latest } = $derived(room);
</script>

<Card title={spokenId(id)} note={words().made(dayName(created_at))}>
  {#if latest}
    <p>{t.lobby.games[latest.game]} · {t.history.hands(latest.hands_played)}</p>
    <Standings match={latest} seat={0} />
  {:else}
    <p class="soft">{words().noMatch}</p>
  {/if}
  {#snippet links()}
    {#if latest}
      <a class="button small grow" href={matchPath(latest.id)} onclick={router.link}>
        <Icon name="list" />{t.history.scoreSheet}
      </a>
    {/if}
    <a class="button small grow" href={roomPath(id)} onclick={router.link}>{words().enter}</a>
  {/snippet}
</Card>
