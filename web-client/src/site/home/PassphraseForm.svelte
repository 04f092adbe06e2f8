<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import LineForm from '../../shared/ui/LineForm.svelte';

  let { submit }: { submit: (passphrase: string) => Promise<void> } = $props();
</script>

<div class="stack">
  <p>{t.home.passphraseHelp}</p>
  <!-- A password field would switch a phone's Chinese keyboard off. -->
  <LineForm
    label={t.home.passphrase}
    action={t.home.goOn}
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    {submit}
  />
</div>
