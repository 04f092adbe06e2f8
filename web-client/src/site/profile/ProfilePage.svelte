<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import { api } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { PROFILE_PATH } from '../../shared/routes';
  import { forgetAll } from '../../shared/stored';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import FormPage from '../../shared/ui/FormPage.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import RecoverForm from '../../shared/ui/RecoverForm.svelte';
  import Preferences from '../../shengji/settings/Preferences.svelte';
  import { words } from './messages';
  import Recovery from './Recovery.svelte';

  let erased = $state(false);
  let scanned = $state('');
  let open = $state<'recovering' | 'deleting' | null>(null);
  const onclose = () => ([open, scanned] = [null, '']);

  /** A scanned code is removed from the address bar at once, and is used only when the user confirms it. */
  function takeScanned() {
    if (!location.hash) return;
    open = 'recovering';
    scanned = location.hash.slice(1);
    history.replaceState(null, '', PROFILE_PATH);
  }
  takeScanned();

  async function erase() {
    try {
      await guest.signed(api.deleteGuest);
      guest.current = null;
      forgetAll();
      erased = true;
    } catch (error) {
      notice.show(explain(error));
    }
  }
</script>

<svelte:window onhashchange={takeScanned} />

{#if erased}
  <FormPage title={words().erased} cards={['S4', 'JK', 'H4']}>
    <p role="status">{words().erasedHelp}</p>
    <!-- A full page load also clears what the page holds in memory. -->
    <a class="button primary" href="/">{t.common.home}</a>
  </FormPage>
{:else}
  <Page>
    <div class="profile">
      <h1 class="heading">{t.home.profile}</h1>
      <div class="stack">
        <section class="panel stack">
          <h2 class="heading">{t.common.yourName}</h2>
          {#key guest.current?.id}
            <NameForm action={t.home.save} focused={false} onnamed={() => notice.show(words().saved)} />
          {/key}
        </section>
        <section class="panel stack">
          <h2 class="heading">{words().thisDevice}</h2>
          <Preferences />
          <p class="soft">{words().homeScreen}</p>
        </section>
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2 class="heading">{t.home.recoveryCode}</h2>
          <p class="soft">{words().about}</p>
          {#if guest.current}{#key guest.current.id}<Recovery />{/key}{/if}
          <button class="button" onclick={() => (open = 'recovering')}>{t.home.haveCode}</button>
        </section>
        {#if guest.current}
          <button class="button bare warning" onclick={() => (open = 'deleting')}>{words().erase}</button>
        {/if}
      </div>
    </div>
  </Page>
{/if}

{#if open === 'recovering'}
  <Dialog title={t.home.haveCode} {onclose}><RecoverForm text={scanned} onrecovered={() => router.go('/')} /></Dialog>
{:else if open === 'deleting'}
  <Confirm action={words().erase} question={words().confirmErase} onconfirm={erase} {onclose} />
{/if}

<style>
  .profile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 100%;
    max-width: 440px;
    margin-bottom: auto;
  }

  h1 {
    grid-column: 1 / -1;
    font-size: 1.625rem;
  }

  @media (min-width: 760px) {
    .profile {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--space-5);
      max-width: 860px;
    }
  }
</style>
