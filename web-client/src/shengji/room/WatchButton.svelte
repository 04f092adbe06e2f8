<!-- @component Lets a spectator ask a seated person to see their cards. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import OptionsDialog from '../../shared/ui/OptionsDialog.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import type { Room } from './room.svelte';
  import { ownWatch } from './watching';

  let { room }: { room: Room } = $props();

  let choosing = $state(false);
  const seats = $derived(
    room.info.seats.flatMap((holder, seat) => (holder?.kind === 'human' && holder.connected ? [seat] : [])),
  );

  async function ask(seat: Seat) {
    const answer = await room.ask({ type: 'watch', seat });
    if (answer.type !== 'error' || answer.code === 'closed') return;
    // The usual words for these two are about giving and taking seats.
    const words: Record<string, string> = { seen_cards: t.watching.seenCards, seat_taken: t.watching.crowded };
    notice.show(words[answer.code] ?? explain(answer));
  }
</script>

{#if seats.length && !ownWatch(room)}
  <button class="button small" onclick={() => (choosing = true)}>{t.watching.watch}</button>
{/if}
{#if choosing}
  <OptionsDialog
    title={t.watching.watch}
    help={t.watching.help}
    options={seats}
    label={(seat) => t.watching.ask(room.nameAt(seat))}
    onchoose={ask}
    onclose={() => (choosing = false)}
  />
{/if}
