<!-- @component Shown for a room, a replay or a score sheet whose deals the visitor has yet to play. -->
<script lang="ts">
  import { router } from '../../shared/router.svelte';
  import { dailyPath } from '../../shared/routes';
  import FormPage from '../../shared/ui/FormPage.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import { duplicateWords } from './messages';

  let { onretry }: { onretry: () => void } = $props();

  const words = $derived(duplicateWords());
</script>

<FormPage title={words.tooEarly} cards={['S4', 'JK', 'H4']}>
  <p class="soft">{words.tooEarlyDaily}</p>
  <p class="soft">{words.tooEarlyRound}</p>
  <a class="button primary" href={dailyPath()} onclick={router.link}>{words.playDaily}</a>
  <TryAgain {onretry} />
</FormPage>
