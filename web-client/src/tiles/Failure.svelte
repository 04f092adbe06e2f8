<script lang="ts">
  import { explain, t } from '../i18n/language.svelte';
  import { hasCode } from '../shared/net/api';
  import TryAgain from '../shared/ui/TryAgain.svelte';

  let { failure, onretry }: { failure: unknown; onretry: () => void } = $props();
</script>

<div class="row" role="alert">
  <p class="warning grow">{hasCode(failure, 'not_found') ? t.tiles.noPuzzle : explain(failure)}</p>
  {#if !hasCode(failure, 'not_found') && !hasCode(failure, 'too_early')}
    <TryAgain {failure} look="small" {onretry} />
  {/if}
</div>
