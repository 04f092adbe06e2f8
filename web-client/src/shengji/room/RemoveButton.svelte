<!-- @component The host's button to remove someone. A removed person can't come back, so that needs confirming. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Occupant } from '../../protocol';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from './room.svelte';

  let {
    room,
    occupant,
    name,
    icon = false,
  }: { room: Room; occupant: Occupant; name: string; icon?: boolean } = $props();

  let asking = $state(false);
  const isAi = $derived(occupant.kind === 'ai');
  const remove = () => room.act({ type: 'remove', player: occupant.player });
</script>

{#if room.isHost && occupant.player !== room.me && occupant.player !== room.info.absent_host && !(isAi && room.inMatch)}
  <button class="button small" aria-label={t.room.removeWho(name)} onclick={() => (isAi ? remove() : (asking = true))}>
    {#if icon}<Icon name="close" />{:else}{t.room.remove}{/if}
  </button>
{/if}
{#if asking}
  <Confirm
    action={t.room.remove}
    question={t.room.confirmRemove(name)}
    onconfirm={remove}
    onclose={() => (asking = false)}
  />
{/if}
