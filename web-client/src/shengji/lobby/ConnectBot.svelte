<!-- @component A link to the command that puts a bot in a free seat. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { roomPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, seat }: { room: Room; seat: Seat } = $props();

  const address = new Address();
  const link = $derived(address.of(roomPath(room.id)));
  const command = $derived(link && `paizhuo-bot mybot.py ${link} --seat ${seat}`);
  let open = $state(false);
  let field = $state<HTMLTextAreaElement>();
</script>

<button class="opener soft" aria-label={t.lobby.connectBotAt(room.seatName(seat))} onclick={() => (open = true)}>
  {t.lobby.connectBot}
</button>
{#if open}
  <Dialog title={t.lobby.connectBotAt(room.seatName(seat))} onclose={() => (open = false)}>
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
  .opener {
    min-height: 24px;
    font-size: var(--font-12);
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  textarea {
    flex: none;
    height: auto;
    padding: var(--space-2) var(--space-3);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: none;
  }
</style>
