<!-- @component Asks a newcomer's name, with one filled in already, and offers large print. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import ElderSwitch from './ElderSwitch.svelte';
  import NameForm from './NameForm.svelte';

  let { onnamed }: { onnamed: () => void } = $props();
</script>

<p class="soft">{t.names.help}</p>
<NameForm offers action={t.room.enter} focused={false} {onnamed} />
<div class="stack"><ElderSwitch /></div>

<style>
  div {
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius);
    background: var(--well);
    font-weight: 600;
  }
</style>
