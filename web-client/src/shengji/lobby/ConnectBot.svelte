<!-- @component A button that shows the command that puts a bot in a free seat. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { roomPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();

  /** The seat that the command is for, while the dialog is open. */
  let seat = $state<Seat>();
  let field = $state<HTMLTextAreaElement>();

  const address = new Address();
  const link = $derived(address.of(roomPath(room.id)));
  const command = $derived(link && `paizhuo-bot mybot.py ${link} --seat ${seat}`);
  const free = $derived(room.info.seats.flatMap((occupant, each) => (occupant ? [] : [each])));

  $effect(() => {
    if (seat !== undefined && !free.includes(seat)) seat = undefined;
  });
</script>

{#if free.length}
  <button class="button small" onclick={() => (seat = free[0])}><Icon name="code" />{t.lobby.connectBot}</button>
{/if}
{#if seat !== undefined}
  <Dialog title={t.lobby.connectBot} onclose={() => (seat = undefined)}>
    <Choice
      label={t.lobby.botSeat}
      value={seat}
      values={free}
      name={(each) => room.seatName(each)}
      onchoose={(each) => (seat = each)}
    />
    <p>{t.lobby.botHelp}</p>
    <textarea class="input" readonly rows="3" aria-label={t.lobby.botCommand} value={command} bind:this={field}
    ></textarea>
    <button
      class="button primary"
      disabled={!command}
      onclick={() => field && copyFrom(field, t.lobby.botCopied, t.lobby.botByHand)}
    >
      <Icon name="copy" />{t.lobby.botCopy}
    </button>
    <p class="soft">{t.lobby.botDocs}</p>
  </Dialog>
{/if}

<style>
  textarea {
    flex: none;
    height: auto;
    padding: var(--space-2) var(--space-3);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: none;
  }
</style>
