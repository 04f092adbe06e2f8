<!-- @component A game's guide under these rules, over the current screen. The guide itself is fetched when first opened. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game, Rules } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import LoadFailed from '../../shared/ui/LoadFailed.svelte';

  let { game, rules, onclose }: { game: Game; rules: Rules; onclose: () => void } = $props();
</script>

<Dialog title={t.lobby.games[game]} {onclose}>
  {#await import('../guide/Guide.svelte')}
    <p class="soft">{t.common.loading}</p>
  {:then { default: Guide }}
    <Guide {game} {rules} />
  {:catch}
    <LoadFailed />
  {/await}
</Dialog>
