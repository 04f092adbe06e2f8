<!-- @component Asks a player whether to show their cards, or tells a spectator whose they see. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from './room.svelte';
  import Strip from './Strip.svelte';
  import { ownWatch, watcherName, watchRequestFor } from './watching';

  let { room }: { room: Room } = $props();

  const request = $derived(watchRequestFor(room));
  const own = $derived(ownWatch(room));
</script>

{#if request}
  {const answer = (agree: boolean) => room.act({ type: 'answer_watch', player: request.watcher, agree })}
  <Strip text={t.watching.asksYou(watcherName(room, request))}>
    <button class="button small" onclick={() => answer(false)}>{t.room.notNow}</button>
    <button class="button small primary" onclick={() => answer(true)}>{t.watching.allow}</button>
  </Strip>
{:else if own && (!own.agreed || room.isBetweenHands)}
  <!-- In a hand, the table has the button to stop. -->
  <Strip text={(own.agreed ? t.watching.youSee : t.watching.youAsked)(room.nameAt(own.seat))}>
    <button class="button small" onclick={() => room.act({ type: 'watch' })}>
      {own.agreed ? t.watching.stop : t.common.cancel}
    </button>
  </Strip>
{/if}
