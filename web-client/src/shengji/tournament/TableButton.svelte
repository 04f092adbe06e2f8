<!-- @component The way to my table, while I have hands left to play there. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Tournament } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { roomPath } from '../../shared/routes';
  import { words } from './messages';
  import { isCovered, roomInPlay } from './progress';

  let { tournament }: { tournament: Tournament } = $props();

  const room = $derived(roomInPlay(tournament));
</script>

{#if room && tournament.own?.table}
  {#if isCovered(tournament)}<p>{t.table.autoPlaying}</p>{/if}
  <a class="button primary" href={roomPath(room)} onclick={router.link}>{words().toTable(tournament.own.table)}</a>
{/if}
