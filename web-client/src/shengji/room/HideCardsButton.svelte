<!-- @component Beside my name, stops all who see my cards. If there are several, each one's name has a button too. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Occupant } from '../../protocol';
  import type { Room } from './room.svelte';
  import { myWatchers } from './watching';

  let { room, occupant }: { room: Room; occupant: Occupant } = $props();

  const player = $derived(occupant.player);
  const watches = $derived(myWatchers(room));
</script>

{#if player === room.me && watches.length}
  <button class="button small" onclick={() => room.act({ type: 'watch' })}>{t.watching.hideFromAll}</button>
{:else if watches.length > 1 && watches.some(({ watcher }) => watcher === player)}
  <button class="button small" onclick={() => room.act({ type: 'answer_watch', player, agree: false })}>
    <span class="clipped">{t.watching.hideFrom(occupant.name)}</span>
  </button>
{/if}
