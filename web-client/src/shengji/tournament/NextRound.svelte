<!-- @component What follows the hands of a table in `round`: my standing, and the way to my next seat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain, t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import { tournamentPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { follow } from './feed.svelte';
  import { words } from './messages';
  import Outlook from './Outlook.svelte';
  import { roomInPlay } from './progress';
  import TableButton from './TableButton.svelte';

  let { tournament: id, round }: { tournament: string; round: number } = $props();

  const feed = follow(untrack(() => id));
  const { tournament, failure } = $derived(feed);
  const organises = $derived(tournament?.organiser && tournament.state !== 'finished' && !roomInPlay(tournament));
</script>

<div class="stack">
  {#if tournament && !roomInPlay(tournament)}
    <Outlook {feed} {tournament} />
  {:else if tournament && tournament.round > round}
    <strong>{words().yourRound(tournament.round)}</strong>
    <TableButton {tournament} />
  {:else if !failure}
    <!-- An answer that has me still playing this round is from before its end. -->
    <p class="soft">{t.common.loading}</p>
  {/if}
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  <a class={['button', { primary: organises }]} href={tournamentPath(id)} onclick={router.link}>
    <Icon name="trophy" />{organises ? words().toControls : words().toTournament}
  </a>
</div>

<style>
  div {
    gap: var(--space-2);
    width: 100%;
    text-align: center;
  }
</style>
