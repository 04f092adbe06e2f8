<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { version } from '../net/version.svelte';
  import Icon from './Icon.svelte';
</script>

<button class="button small primary" onclick={() => location.reload()}>{t.common.newVersion}</button>
<button class="button small bare" aria-label={t.common.close} onclick={() => (version.dismissed = true)}>
  <Icon name="close" />
</button>
