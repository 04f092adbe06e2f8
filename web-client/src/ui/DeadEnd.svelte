<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import Sheet from './Sheet.svelte';

  let { title, text }: { title: string; text: string } = $props();
</script>

<Sheet {title} cards={['S4', 'JK', 'H4']}>
  <p class="soft">{text}</p>
  <a class="button primary" href="/" onclick={router.link}>{t.common.home}</a>
</Sheet>
