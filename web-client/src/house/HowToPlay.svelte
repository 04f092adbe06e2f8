<!-- @component The illustrated rules over the room, fetched when first wanted. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { Game } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

{#await import('../rules/RulesDialog.svelte') then { default: RulesDialog }}
  <RulesDialog {game} {onclose} />
{:catch}
  <Dialog title={t.house.howToPlay} {onclose}><p>{t.refusals.offline}</p></Dialog>
{/await}
