<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    action: string;
    question: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { action, question, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={action} {onclose}>
  <p>{question}</p>
  <div class="row wrapping">
    <button class="button grow" onclick={onclose}>{t.common.cancel}</button>
    <button class="button primary grow" onclick={confirm}>{action}</button>
  </div>
</Dialog>
