<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Room } from './room.svelte';

  let { room, onclose }: { room: Room; onclose: () => void } = $props();

  let draft = $state('');

  function keepUp(log: HTMLElement) {
    room.chat.markRead();
    log.scrollTop = log.scrollHeight;
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    draft = '';
    const answer = await room.act({ type: 'chat', text });
    if (answer.type === 'error') draft ||= text;
  }
</script>

<Dialog title={t.room.chat} {onclose}>
  <div class="log" role="log" {@attach keepUp}>
    {#each room.chat.lines as { number, name, seat, text } (number)}
      <p class={{ mine: seat !== undefined && seat === room.view.seat }}>
        <bdi class="soft">{name}</bdi> <span dir="auto">{text}</span>
      </p>
    {:else}
      <div class="soft empty">{t.room.noChat}</div>
    {/each}
  </div>
  <form class="row" {onsubmit}>
    <input
      class="input"
      aria-label={t.room.message}
      placeholder={t.room.message}
      maxlength="500"
      autocomplete="off"
      enterkeyhint="send"
      bind:value={draft}
    />
    <button class="button primary">{t.room.send}</button>
  </form>
</Dialog>

<style>
  .log {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 42vh;
    overflow-y: auto;
  }

  .empty {
    margin: auto;
  }

  p {
    align-self: flex-start;
    max-width: 85%;
    padding: 6px var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    word-break: break-word;
  }

  .mine {
    align-self: flex-end;
    background: var(--accent-light);
  }

  bdi {
    display: block;
    font-size: 12px;
  }
</style>
