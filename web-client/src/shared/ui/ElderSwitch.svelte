<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { elder } from '../preferences.svelte';
  import Switch from './Switch.svelte';
</script>

<Switch label={t.common.elder} on={elder.on} onchoose={elder.choose} />
