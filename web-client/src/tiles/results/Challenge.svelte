<script lang="ts">
  import { puzzlePath } from '../../shared/routes';
  import Share from '../../shared/sharing/Share.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words } from '../messages';

  let { id, label }: { id: string; label: string } = $props();

  let open = $state(false);
</script>

{#if open}
  <Share path={puzzlePath(id)} lines={[words().challengeText]} />
{:else}
  <button class="button" onclick={() => (open = true)}><Icon name="share" />{label}</button>
{/if}
