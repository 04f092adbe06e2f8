<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { explain, t } from '../../i18n/language.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import FormPage from '../../shared/ui/FormPage.svelte';
  import LazyPage from '../../shared/ui/LazyPage.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import RecoverForm from '../../shared/ui/RecoverForm.svelte';
  import Welcome from '../../shared/ui/Welcome.svelte';
  import RoomView from './RoomView.svelte';
  import { Visit } from './visit.svelte';

  /** While a replay or a score sheet is open in front, the room is `behind`: it is hidden, and keeps its socket. */
  let { typedId, behind }: { typedId: string; behind: boolean } = $props();

  let recovering = $state(false);

  const visit = new Visit(untrack(() => typedId));
  const status = $derived(visit.status);
  const room = $derived(status.is === 'inside' ? status.room : null);
  const trouble = $derived(!visit.online ? t.room.reconnecting : room?.info.paused ? t.room.paused : '');
  /** The table then tells of trouble itself, in its status line. */
  const inHand = $derived(!behind && room?.isBetweenHands === false);
  onDestroy(() => visit.leave());
</script>

<svelte:window onpageshow={() => visit.wake()} ononline={() => visit.wake()} />
<svelte:document onvisibilitychange={() => (document.hidden ? visit.hide() : visit.wake())} />

<div role="status">
  {#if trouble && !inHand}<p class="banner">{trouble}</p>{/if}
</div>

{#if status.is === 'inside'}
  <RoomView room={status.room} {behind} trouble={inHand ? trouble : ''} />
{:else if behind}
  <!-- Another page is showing. -->
{:else if status.is === 'naming'}
  <FormPage title={t.room.askName} cards={['CJ', 'HQ', 'SK']}>
    <Welcome onnamed={() => visit.enter()} />
    <button class="button small bare soft" onclick={() => (recovering = true)}>{t.home.haveCode}</button>
  </FormPage>
  {#if recovering}
    <Dialog title={t.home.haveCode} onclose={() => (recovering = false)}>
      <RecoverForm onrecovered={() => visit.enter()} />
    </Dialog>
  {/if}
{:else if status.is === 'unknown'}
  <ErrorPage title={t.room.unknown} text={t.room.unknownHelp} />
{:else if status.is === 'refused' && status.refusal.code === 'too_early'}
  <LazyPage load={() => import('../duplicate/TooEarly.svelte')} props={{ onretry: () => visit.enter() }} />
{:else if status.is === 'refused'}
  <ErrorPage
    title={t.room.shutOut}
    text={explain(status.refusal)}
    onretry={status.refusal.code === 'removed' ? undefined : () => visit.enter()}
  />
{:else}
  <Page><p class="soft">{t.common.loading}</p></Page>
{/if}

<style>
  .banner {
    position: fixed;
    inset: auto 0 0;
    z-index: 50;
    padding: 2px var(--space-2) calc(env(safe-area-inset-bottom) + 2px);
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-13);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
    /* The delay keeps the banner from flashing when the socket reconnects at once. */
    animation: appear var(--flight) 400ms backwards;
  }
</style>
