<!-- @component Leads from a room to the page of its daily deal or its tournament. -->
<script lang="ts">
  import type { Duplicate } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { tournamentPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import DayLink from './DayLink.svelte';
  import { duplicateWords } from './messages';

  let { duplicate }: { duplicate: Duplicate } = $props();
</script>

{#if duplicate.kind === 'daily'}
  <DayLink day={duplicate.date} />
{:else}
  <a class="button small" href={tournamentPath(duplicate.tournament)} onclick={router.link}>
    <Icon name="trophy" />{duplicateWords().contests.round}
  </a>
{/if}
