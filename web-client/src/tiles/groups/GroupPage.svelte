<!-- @component What a group's link opens. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import { UntilMidnight } from '../../shared/days/until-midnight.svelte';
  import { hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import ErrorPage from '../../shared/ui/ErrorPage.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { puzzles } from '../api';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';
  import { outbox } from '../outbox.svelte';
  import { groups } from './api';
  import Flock from './Flock.svelte';
  import Invite from './Invite.svelte';
  import Join from './Join.svelte';
  import Members from './Members.svelte';
  import { groupWords } from './messages';
  import TotalsBoard from './TotalsBoard.svelte';

  let { id }: { id: string } = $props();

  const page = new UntilMidnight(async () => {
    void outbox.judged;
    const [group, { date, next_in_ms }] = await Promise.all([groups.get(id), puzzles.daily()]);
    return { group, date, next_in_ms };
  });
  const group = $derived(page.value?.group);
  const members = $derived(group?.members);
  let inviting = $state(false);
</script>

{#if hasCode(page.failure, 'not_found')}
  <ErrorPage title={groupWords().cannotLoad} text={groupWords().noGroup} />
{:else if page.failure && !group}
  <ErrorPage
    title={groupWords().cannotLoad}
    text={explain(page.failure)}
    failure={page.failure}
    onretry={page.refresh}
  />
{:else}
  <Page back={{ path: TILES_PATH, name: words().title }}>
    {#if page.failure}<Failure failure={page.failure} onretry={page.refresh} />{/if}
    {#if !page.value || !group}
      <p class="soft" role="status">{t.common.loading}</p>
    {:else if !members}
      <Join {group} onjoined={page.refresh} />
    {:else}
      {const isAlone = $derived(group.size === 1)}
      <div class="group">
        <div class="flock stack">
          <section class="paper">
            <div class="title">
              <h1 class="heading"><bdi>{group.name}</bdi></h1>
              <p class="soft">{groupWords().wonToday(members.filter(({ wins }) => wins).length, group.size)}</p>
            </div>
            <Flock {members} named={24} />
          </section>
          <div class="row wrapping">
            <a class={['button grow', { primary: !isAlone }]} href={TILES_PATH} onclick={router.link}>
              {groupWords().play}
            </a>
            <button class={['button grow', { primary: isAlone }]} onclick={() => (inviting = true)}>
              <Icon name="share" />{groupWords().invite}
            </button>
          </div>
          {#if !guest.named}
            <section class="paper stack padded">
              <strong>{words().askName}</strong>
              <NameForm offers action={t.home.save} focused={false} onnamed={page.refresh} />
            </section>
          {/if}
        </div>
        <section class="board paper stack padded">
          <h2 class="heading">{groupWords().board}</h2>
          <TotalsBoard today={page.value.date} {group} />
        </section>
        <section class="members panel stack">
          <h2 class="heading">{groupWords().members}</h2>
          <Members {group} {members} onchanged={page.refresh} />
        </section>
      </div>
    {/if}
  </Page>
{/if}

{#if inviting && group}
  <Dialog title={groupWords().invite} onclose={() => (inviting = false)}><Invite {group} /></Dialog>
{/if}

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 26.25rem);
    gap: var(--space-4) var(--space-5);
    align-items: start;
    max-width: 100%;
  }

  .flock > :first-child {
    overflow: hidden;
  }

  .title {
    padding: var(--space-3) var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .padded {
    padding: var(--space-4) var(--space-3);
  }

  @media (min-width: 46.25em) and (orientation: landscape) {
    .group {
      grid-template: 'flock board' auto 'members board' 1fr / minmax(0, 27.5rem) minmax(0, 27.5rem);
    }

    .board {
      grid-area: board;
    }
  }
</style>
