<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { guest } from '../net/guest.svelte';
  import LineForm from './LineForm.svelte';
  import { notice } from './notice.svelte';

  let { text = '', onrecovered }: { text?: string; onrecovered: () => void } = $props();

  /** The recovery code in what was typed or pasted, which may be the whole saved file. */
  const codeIn = (typed: string) => /(?:[2-9A-Z]{4}-){4}[2-9A-Z]{4}/.exec(typed)?.[0] ?? typed;

  async function submit(typed: string) {
    // The form may be unmounted before the answer arrives, so the callback is read first.
    const done = onrecovered;
    notice.show(t.home.welcomeBack((await guest.recover(codeIn(typed))).name));
    done();
  }
</script>

<p class="soft">{t.home.recoverHelp}</p>
{#if guest.current}<p class="warning">{t.home.replaces(guest.current.name)}</p>{/if}
<LineForm
  label={t.home.recoveryCode}
  action={t.home.recover}
  autocomplete="off"
  autocapitalize="characters"
  spellcheck="false"
  focused={!text}
  {text}
  {submit}
/>
