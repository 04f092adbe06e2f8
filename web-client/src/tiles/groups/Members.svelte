<!-- @component A group's members, with the way out, and what its owner can change. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Group, GroupMember } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import LineForm from '../../shared/ui/LineForm.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import { groups } from './api';
  import { groupWords } from './messages';

  let { group, members, onchanged }: { group: Group; members: GroupMember[]; onchanged: () => void } = $props();

  const isOwner = $derived(members[0]?.player === guest.current?.id);
  const leavingQuestion = $derived.by(() => {
    if (!isOwner) return groupWords().confirmLeave;
    return members[1] ? groupWords().confirmLeaveAsOwner(members[1].name) : groupWords().confirmLeaveAsLast;
  });
  let dialog = $state<'rename' | 'leave' | null>(null);
  let removing = $state.raw<GroupMember | null>(null);

  const act = (request: Promise<unknown>, then = onchanged) =>
    void request.then(then, (error: unknown) => notice.show(explain(error)));

  async function rename(name: string) {
    await groups.change(group.id, { name });
    dialog = null;
    onchanged();
  }
</script>

{#if isOwner}
  <Switch
    label={groupWords().open}
    on={!group.closed}
    onchoose={(open) => act(groups.change(group.id, { closed: !open }))}
  />
{/if}
<ul aria-label={groupWords().members}>
  {#each members as member, place (member.player)}
    <li class="row">
      <bdi class="two-lines">{member.name}</bdi>
      <span class="soft grow">{member.player === guest.current?.id ? t.days.you : ''}</span>
      {#if place === 0}
        <span class="soft">{groupWords().owner}</span>
      {:else if isOwner}
        <button
          class="button small"
          aria-label={groupWords().removeName(member.name)}
          onclick={() => (removing = member)}
        >
          {groupWords().remove}
        </button>
      {/if}
    </li>
  {/each}
</ul>
<div class="row wrapping">
  {#if isOwner}
    <button class="button grow" onclick={() => (dialog = 'rename')}><Icon name="pencil" />{groupWords().rename}</button>
  {/if}
  <button class="button grow" onclick={() => (dialog = 'leave')}>{groupWords().leave}</button>
</div>

{#if dialog === 'rename'}
  <Dialog title={groupWords().rename} onclose={() => (dialog = null)}>
    <LineForm label={groupWords().name} action={t.home.save} text={group.name} submit={rename} />
  </Dialog>
{:else if dialog === 'leave'}
  <Confirm
    action={groupWords().leave}
    question={leavingQuestion}
    onconfirm={() => act(groups.remove(group.id), () => router.go(TILES_PATH))}
    onclose={() => (dialog = null)}
  />
{:else if removing}
  <Confirm
    action={groupWords().remove}
    question={groupWords().confirmRemove(removing.name)}
    onconfirm={() => removing && act(groups.remove(group.id, removing.player))}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  li {
    min-height: calc(var(--tap-small) + var(--space-2));
    border-top: 1px solid var(--line);
    line-height: 1.2;
  }

  .soft {
    flex-shrink: 0;
    min-width: fit-content;
  }
</style>
