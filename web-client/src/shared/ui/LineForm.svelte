<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { explain } from '../../i18n/language.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    action: string;
    text?: string;
    focused?: boolean;
    /** What it throws is explained under the field. */
    submit: (text: string) => Promise<void>;
  }

  let { label, action, text = $bindable(''), focused = true, submit, ...field }: Props = $props();

  let failure = $state.raw<unknown>(null);
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      await submit(text);
    } catch (error) {
      failure = error;
    } finally {
      busy = false;
    }
  }
</script>

<form class="stack" {onsubmit}>
  <input
    class="input"
    aria-label={label}
    placeholder={label}
    enterkeyhint="go"
    {...field}
    bind:value={text}
    {@attach (input) => (focused ? input.focus() : undefined)}
  />
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  <button class="button primary" disabled={busy}>{action}</button>
</form>
