<!-- @component The command that puts a bot in a free seat. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { roomPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, seat, onclose }: { room: Room; seat: Seat; onclose: () => void } = $props();

  const address = new Address();
  const link = $derived(address.of(roomPath(room.id)));
  const command = $derived(link && `paizhuo-bot mybot.py ${link} --seat ${seat}`);
  let field: HTMLTextAreaElement;
</script>

<Dialog title={t.lobby.connectBotAt(room.seatName(seat))} {onclose}>
  <p>{t.lobby.botHelp}</p>
  <textarea class="input" readonly rows="3" aria-label={t.lobby.botCommand} value={command} bind:this={field}
  ></textarea>
  <button
    class="button primary"
    disabled={!command}
    onclick={() => copyFrom(field, t.lobby.botCopied, t.lobby.botByHand)}
  >
    <Icon name="copy" />{t.lobby.botCopy}
  </button>
  <p class="soft">{t.lobby.botDocs}</p>
</Dialog>

<style>
  textarea {
    flex: none;
    height: auto;
    padding: var(--space-2) var(--space-3);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: none;
  }
</style>
