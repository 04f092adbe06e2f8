<!-- @component The organiser's controls: the invitation, and the start and end of each round. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { CloseRound, Tournament } from '../../protocol';
  import { screenPath, tournamentPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { csvUrl, tournaments } from './api';
  import type { Feed } from './feed.svelte';
  import { SEATS } from './format';
  import { words } from './messages';
  import { peopleOf, roundsOver, unfinishedTables } from './progress';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const address = new Address();
  const { id, round, tables, can_enter, can_start } = $derived(tournament);
  const people = $derived(peopleOf(tournament).length);
  const nextTables = $derived(Math.ceil(people / SEATS));
  const playing = $derived(tournament.state === 'playing');
  const unfinished = $derived(unfinishedTables(tournament).map(({ table }) => String(table)));
  let inviting = $state(false);
  let closing = $state.raw<CloseRound>();
  /** The question goes when its round does, so that it is never asked of another. */
  const asked = $derived(closing?.round === round && playing !== Boolean(closing.last) ? closing : undefined);
</script>

{#snippet qr()}<QrCode text={address.of(tournamentPath(id))} label={words().qr} />{/snippet}
{#snippet link()}<CopyLink {address} path={tournamentPath(id)} label={words().link} />{/snippet}

<section class="panel stack">
  <h2 class="heading">{round ? words().organising : words().invite}</h2>
  {#if !round && can_enter}{@render qr()}{@render link()}{/if}
  {#if playing}<p>{words().tablesDone(tables - unfinished.length, tables)}</p>{/if}
  {#if can_enter}
    <button
      class="button primary large"
      disabled={!can_start || feed.busy}
      onclick={() => feed.act(() => tournaments.startRound(id))}
    >
      {words().start(round + 1)}
    </button>
    {#if !people}
      <p class="soft">{t.refusals.no_entrants}</p>
    {:else if can_start}
      <p class="soft">{words().seating(people, nextTables, nextTables * SEATS - people)}</p>
      {#if playing}<p class="soft">{words().abandoned}</p>{/if}
    {/if}
  {/if}
  <div class="row wrapping">
    {#if round && can_enter}
      <button class="button small grow" onclick={() => (inviting = true)}>{t.lobby.showQr}</button>
    {/if}
    <a class="button small grow" href={screenPath(id)} target="_blank"><Icon name="eye" />{words().projector}</a>
    {#if roundsOver(tournament)}
      <a class="button small grow" href={csvUrl(id)} download><Icon name="download" />{words().csv}</a>
    {/if}
    {#if playing}
      <button class="button small grow" onclick={() => (closing = { round })}>{words().closeRound(round)}</button>
    {:else if tournament.state === 'between'}
      <button class="button small grow" onclick={() => (closing = { round, last: true })}>{words().end}</button>
    {/if}
  </div>
</section>

{#if inviting}
  <Dialog title={words().invite} onclose={() => (inviting = false)}>{@render qr()}{@render link()}</Dialog>
{:else if asked}
  <Confirm
    action={asked.last ? words().end : words().closeRound(round)}
    question={asked.last ? words().confirmEnd : words().confirmClose(t.common.list(unfinished), unfinished.length)}
    onconfirm={() => feed.act(() => tournaments.closeRound(id, asked))}
    onclose={() => (closing = undefined)}
  />
{/if}
