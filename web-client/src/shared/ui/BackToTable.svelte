<!-- @component Shows its children, a page's Back link. While an open room waits for the player, it links to the room instead. -->
<script lang="ts" module>
  /** The id of the room that waits for me. */
  export const waiting = $state<{ room: string | null }>({ room: null });
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../router.svelte';
  import { roomPath } from '../routes';
  import Icon from './Icon.svelte';

  let { children }: { children: Snippet } = $props();
</script>

{#if waiting.room}
  <a class="button primary small" href={roomPath(waiting.room)} onclick={router.link}>
    <Icon name="back" />{t.room.backToTable}
  </a>
{:else}
  {@render children()}
{/if}

<style>
  a.button {
    flex: none;
    gap: 0;
    margin: 0 var(--space-1);
    padding: 0 var(--space-3) 0 var(--space-1);
  }
</style>
