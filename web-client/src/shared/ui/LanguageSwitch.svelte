<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import Icon from './Icon.svelte';
</script>

<button class="button small" lang={language.code === 'zh' ? 'en' : 'zh-Hans'} onclick={() => language.toggle()}>
  <Icon name="globe" />{t.common.otherLanguage}
</button>
