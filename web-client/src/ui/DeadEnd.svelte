<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import Sheet from './Sheet.svelte';

  let { title, text, onretry }: { title: string; text: string; onretry?: () => void } = $props();
</script>

<Sheet {title} cards={['S4', 'JK', 'H4']}>
  <p class="soft">{text}</p>
  {#if onretry}<button class="button primary" onclick={onretry}>{t.room.tryAgain}</button>{/if}
  <a class={['button', { primary: !onretry }]} href="/" onclick={router.link}>{t.common.home}</a>
</Sheet>
