<!-- @component Leads from a score sheet or a replay to the page of its daily deal. -->
<script lang="ts">
  import { router } from '../../shared/router.svelte';
  import { dailyPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { duplicateWords } from './messages';

  let { day }: { day: string } = $props();
</script>

<a class="button small" href={dailyPath(day)} onclick={router.link}>
  <Icon name="calendar" />{duplicateWords().contests.daily}
</a>
