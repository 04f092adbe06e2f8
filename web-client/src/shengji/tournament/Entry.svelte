<!-- @component My own part in a tournament: the way to enter, and then my partner, my table and my place. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Tournament } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { tournaments } from './api';
  import EntryForm from './EntryForm.svelte';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';
  import Outlook from './Outlook.svelte';
  import PartnerDialog from './PartnerDialog.svelte';
  import { isEntered, roomInPlay } from './progress';
  import TableButton from './TableButton.svelte';

  let { feed, tournament }: { feed: Feed; tournament: Tournament } = $props();

  const { id, own, can_enter } = $derived(tournament);
  const entered = $derived(isEntered(tournament));
  const playing = $derived(roomInPlay(tournament) !== undefined);
  /** The code in a partner's link, until it is used or turned down. */
  let invitation = $state(/^\w+/.exec(new URLSearchParams(location.search).get('pair') ?? '')?.[0]);
  const invited = $derived(entered && invitation?.toUpperCase() === own?.pair ? undefined : invitation);
  let dialog = $state<'name' | 'partner' | 'withdraw'>();
  let plays = $state(false);

  const close = () => (dialog = undefined);

  /** Someone may copy the address to invite others, and it must not make them partners. */
  function forgetInvitation() {
    invitation = undefined;
    history.replaceState(history.state, '', location.pathname);
  }

  function renamed() {
    close();
    void feed.refresh();
  }

  $effect(() => {
    if (dialog === 'partner' && !own?.pair_open) close();
  });
</script>

{#if own && (entered || playing || !can_enter)}
  <section class="paper stack">
    {#if playing}
      <h2 class="heading">{words().yourRound(tournament.round)}</h2>
      <TableButton {tournament} />
    {:else}
      {#if can_enter}
        <div class="row">
          <h2 class="heading grow">{words().entered(guest.current?.name ?? '')}</h2>
          <button class="button round bare" aria-label={t.home.rename} onclick={() => (dialog = 'name')}>
            <Icon name="pencil" />
          </button>
        </div>
        <p>{own.partner ? words().partner(own.partner) : words().noPartner}</p>
      {/if}
      <Outlook {feed} {tournament} />
    {/if}
    {#if can_enter && entered}
      <div class="row wrapping">
        {#if own.pair_open}
          <button class="button grow" onclick={() => (dialog = 'partner')}>
            <Icon name="people" />{own.partner ? words().changePartner : words().choosePartner}
          </button>
        {/if}
        <button class="button small bare soft" onclick={() => (dialog = 'withdraw')}>{words().withdraw}</button>
      </div>
    {/if}
  </section>
{/if}
{#if can_enter && (!entered || invited)}
  {#if tournament.organiser && !invited && !plays}
    <button class="button" onclick={() => (plays = true)}>{words().enterToo}</button>
  {:else}
    <section class="paper stack"><EntryForm {feed} {tournament} {invited} ondone={forgetInvitation} /></section>
  {/if}
{:else if !own && !tournament.organiser}
  <p class="panel">{tournament.state === 'finished' ? words().over : words().entriesClosed}</p>
{/if}

{#if dialog === 'name'}
  <Dialog title={t.home.rename} onclose={close}><NameForm action={t.home.save} onnamed={renamed} /></Dialog>
{:else if dialog === 'partner' && own}
  <PartnerDialog {feed} code={own.pair} onclose={close} />
{:else if dialog === 'withdraw'}
  <Confirm
    action={words().withdraw}
    question={words().confirmWithdraw + (playing ? words().finishFirst : '')}
    onconfirm={() => feed.act(() => tournaments.withdraw(id))}
    onclose={close}
  />
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-4);
  }

  .wrapping {
    justify-content: center;
  }
</style>
