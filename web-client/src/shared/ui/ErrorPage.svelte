<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { router } from '../router.svelte';
  import FormPage from './FormPage.svelte';
  import TryAgain from './TryAgain.svelte';

  let { title, text, failure, onretry }: { title: string; text: string; failure?: unknown; onretry?: () => void } =
    $props();
</script>

<FormPage {title} cards={['S4', 'JK', 'H4']}>
  <p class="soft">{text}</p>
  {#if onretry}<TryAgain {failure} look="primary" {onretry} />{/if}
  <a class={['button', { primary: !onretry }]} href="/" onclick={router.link}>{t.common.home}</a>
</FormPage>
