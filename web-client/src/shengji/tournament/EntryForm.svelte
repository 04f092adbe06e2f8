<!-- @component Enters a visitor, alone or with a partner's code. It asks a newcomer's name on the way. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Tournament } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import ElderSwitch from '../../shared/ui/ElderSwitch.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { tournaments } from './api';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';
  import { isEntered } from './progress';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    /** The code in the link that was followed. */
    invited: string | undefined;
    /** Called once that code has been used or turned down. */
    ondone: () => void;
  }

  let { feed, tournament, invited, ondone }: Props = $props();

  /** Undefined while its field is hidden. */
  let typed = $state<string>();
  let failure = $state.raw<unknown>(null);
  let busy = $state(false);
  const code = $derived(invited ?? typed);
  const withdrawn = $derived(tournament.own?.withdrawn);
  const action = $derived.by(() => {
    if (isEntered(tournament)) return words().pairUp;
    return withdrawn ? words().enterAgain : words().enterAs(guest.current?.name ?? '');
  });

  async function enter() {
    busy = true;
    failure = null;
    try {
      await tournaments.enter(feed.id, { pair: code?.trim() || undefined });
      feed.comeBack();
      await feed.refresh();
      ondone();
    } catch (error) {
      failure = error;
    } finally {
      busy = false;
    }
  }

  function toggleCode() {
    typed = code === undefined ? '' : undefined;
    failure = null;
    ondone();
  }
</script>

<h2 class="heading">{invited ? words().pairUp : withdrawn ? words().withdrawn : words().join}</h2>
{#if invited}<p>{words().invited}</p>{/if}
{#if invited && isEntered(tournament) && tournament.own?.partner}
  <p class="warning">{words().leavesPartner(tournament.own.partner)}</p>
{/if}
{#if tournament.round}
  {#if !isEntered(tournament)}<p class="soft">{words().joinLate(tournament.round + 1)}</p>{/if}
{:else if code === undefined}
  <p class="soft">{words().joinHelp}</p>
{/if}
{#if typed !== undefined}
  <input
    class="input"
    aria-label={words().partnersCode}
    placeholder={words().partnersCode}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    bind:value={typed}
    onkeydown={({ key, isComposing }) => key === 'Enter' && !isComposing && guest.named && enter()}
    {@attach (input) => input.focus()}
  />
{/if}
{#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
{#if guest.named}
  <button class="button primary" disabled={busy} onclick={enter}>{action}</button>
{:else}
  <p class="soft">{t.names.help}</p>
  <NameForm offers action={words().enter} focused={false} onnamed={enter} />
{/if}
<button class="button small bare soft" onclick={toggleCode}>
  {code === undefined ? words().haveCode : invited ? t.room.notNow : words().withoutCode}
</button>
{#if !guest.named}<ElderSwitch />{/if}
