<!-- @component One game's rules over the current screen. The guide itself is fetched when first opened. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import LoadFailed from '../../shared/ui/LoadFailed.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

<Dialog title={t.lobby.games[game]} {onclose}>
  {#await import('../guide/Guide.svelte')}
    <p class="soft">{t.common.loading}</p>
  {:then { default: Guide }}
    <Guide {game} />
  {:catch}
    <LoadFailed />
  {/await}
</Dialog>
