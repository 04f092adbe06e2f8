<!-- @component A link to a puzzle's solution. Today's puzzles have none. -->
<script lang="ts">
  import type { Daily, DealtPuzzle } from '../../protocol';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { solutionPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { puzzles } from '../api';
  import { words } from '../messages';

  let { puzzle }: { puzzle: Pick<DealtPuzzle, 'id' | 'date'> } = $props();

  const today = new Remote<Daily>();
  $effect(() => void (puzzle.date && today.load(puzzles.daily())));
</script>

{#if !puzzle.date || (today.value && puzzle.date < today.value.date)}
  <a class="button" href={solutionPath(puzzle.id)} onclick={router.link}><Icon name="eye" />{words().watch}</a>
{/if}
