<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { puzzlePath } from '../../shared/routes';
  import Share from '../../shared/sharing/Share.svelte';
  import Icon from '../../shared/ui/Icon.svelte';

  let { id, label }: { id: string; label: string } = $props();

  let open = $state(false);
</script>

{#if open}
  <Share path={puzzlePath(id)} lines={[t.tiles.challengeText]} />
{:else}
  <button class="button" onclick={() => (open = true)}><Icon name="share" />{label}</button>
{/if}
