<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { codeIn } from '../../site/profile/code';
  import { guest } from '../net/guest.svelte';
  import LineForm from './LineForm.svelte';
  import { notice } from './notice.svelte';

  let { text = '', onrecovered }: { text?: string; onrecovered: () => void } = $props();

  async function submit(typed: string) {
    // The form may be gone by the time that the answer has been taken in.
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
