<script lang="ts">
  import { explain } from '../i18n/language.svelte';
  import { hasCode } from '../shared/net/api';
  import TryAgain from '../shared/ui/TryAgain.svelte';
  import { words } from './messages';

  let { failure, onretry }: { failure: unknown; onretry: () => void } = $props();

  /** Trying again would change neither of these. */
  const lasting = $derived.by(() => {
    if (hasCode(failure, 'not_found')) return words().noPuzzle;
    return hasCode(failure, 'too_early') ? words().tooEarly : null;
  });
</script>

<div class="row" role="alert">
  <p class="warning grow">{lasting ?? explain(failure)}</p>
  {#if !lasting}
    <TryAgain {failure} look="small" {onretry} />
  {/if}
</div>
