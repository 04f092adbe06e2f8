<!-- @component Some lines and a link, to send with the system's share sheet or to copy. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { copyFrom } from '../ui/copy';
  import Icon from '../ui/Icon.svelte';
  import { Address } from './address.svelte';
  import LocalOnly from './LocalOnly.svelte';

  /** `primary` lights the button that copies. */
  let { path, lines, primary }: { path: string; lines: string[]; primary?: boolean } = $props();

  const address = new Address();
  const link = $derived(address.of(path));
  const text = $derived([...lines, link].join('\n'));
  let field: HTMLTextAreaElement;

  const copy = () => copyFrom(field, t.days.copied, t.days.copyByHand);
  const send = () =>
    navigator.share({ text }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
</script>

<div class="stack" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
  <textarea readonly aria-label={t.days.shareText} rows={lines.length + 3} value={text} bind:this={field}></textarea>
  <div class="row wrapping">
    <button
      class={['button grow', { primary }]}
      disabled={!link}
      onclick={copy}
      {@attach (button) => (link ? button.focus() : undefined)}
    >
      <Icon name="copy" />{t.days.copy}
    </button>
    {#if 'share' in navigator}
      <button class="button grow" disabled={!link} onclick={send}><Icon name="share" />{t.days.share}</button>
    {/if}
  </div>
  <LocalOnly {address} />
</div>

<style>
  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    background: var(--well);
    font: inherit;
    resize: none;
    field-sizing: content;
  }
</style>
