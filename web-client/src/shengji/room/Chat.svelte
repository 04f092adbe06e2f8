<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Phrase } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { shownName, wordsOf } from './chat-log.svelte';
  import type { Room } from './room.svelte';

  let { room, onclose }: { room: Room; onclose: () => void } = $props();

  let draft = $state('');

  function scrollToEnd(log: HTMLElement) {
    room.chat.markRead();
    log.scrollTop = log.scrollHeight;
  }

  /** Sends a quick phrase, and closes the chat. */
  function say(phrase: Phrase) {
    void room.act({ type: 'say', phrase });
    onclose();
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
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="log" role="log" tabindex="0" aria-label={t.room.chat} {@attach scrollToEnd}>
    {#each room.chat.lines as line (line.number)}
      <p class={{ mine: line.player === room.me }}>
        <bdi class="soft">{shownName(line.name)}</bdi> <span dir="auto">{wordsOf(line)}</span>
      </p>
    {:else}
      <div class="soft empty">{t.room.noChat}</div>
    {/each}
  </div>
  <div class="phrases">
    {#each Object.keys(t.room.phrases) as Phrase[] as phrase (phrase)}
      <button class="button small" onclick={() => say(phrase)}>{t.room.phrases[phrase]}</button>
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
    min-height: 64px;
    overflow-y: auto;
  }

  .phrases {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
  }

  /* On a short screen, the phrases share one row that scrolls. */
  @media (max-height: 640px) {
    .phrases {
      flex-wrap: nowrap;
      overflow-x: auto;
    }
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
    font-size: var(--font-12);
  }
</style>
