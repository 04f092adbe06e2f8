<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Tryout } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { originPath } from './origin';

  let { room, tryout, small = false }: { room: string; tryout: Tryout; small?: boolean } = $props();
</script>

<a class={['button', { small }]} href={originPath(room, tryout)} onclick={router.link}>{t.result.toReplay}</a>
