<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Chat from './Chat.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  let open = $state(false);
  const unread = $derived(room.chat.unread);
</script>

<button
  class="button round bare"
  aria-label={unread ? t.room.unread(unread) : t.room.chat}
  onclick={() => (open = true)}
>
  <Icon name="chat" />
  {#if unread}<span>{Math.min(unread, 99)}</span>{/if}
</button>
{#if open}<Chat {room} onclose={() => (open = false)} />{/if}

<style>
  button {
    position: relative;
    font-size: 1.125rem;
  }

  span {
    position: absolute;
    top: 3px;
    right: 2px;
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-12);
    line-height: 17px;
  }
</style>
