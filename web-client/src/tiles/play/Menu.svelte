<script lang="ts">
  import { MOVE_ALLOWANCE_MS, type DealtPuzzle } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import ElderSwitch from '../../shared/ui/ElderSwitch.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import LanguageSwitch from '../../shared/ui/LanguageSwitch.svelte';
  import { progresses } from '../api';
  import { POWER_UPS } from '../board';
  import { rankingRule, words } from '../messages';
  import Challenge from '../results/Challenge.svelte';
  import WatchLink from '../results/WatchLink.svelte';
  import ThemeChoice from '../themes/ThemeChoice.svelte';
  import { POWER_UP_ICONS } from './power-up-icons';

  let { puzzle, onclose }: { puzzle: DealtPuzzle; onclose: () => void } = $props();

  const progress = $derived(progresses.get(puzzle.id));
</script>

<Dialog title={words().menu} {onclose}>
  <ElderSwitch />
  <p class="soft">
    {words().rules}
    {puzzle.no_power_ups ? words().hasNoPowerUps : words().powerUpRule}
    <span class="keys">{words().keys}</span>
  </p>
  {#if progress?.ranked}
    <p class="soft">
      {rankingRule(progress)}
      {progress.from_first_start ? '' : words().timingHelp(MOVE_ALLOWANCE_MS / 1000)}
    </p>
  {/if}
  {#if !puzzle.no_power_ups}
    <ul class="stack">
      {#each POWER_UPS as powerUp (powerUp)}
        <li class="row">
          <Icon name={POWER_UP_ICONS[powerUp]} />
          <p><strong>{words().powerUps[powerUp]}</strong> <span class="soft">{words().powerUpHelp[powerUp]}</span></p>
        </li>
      {/each}
    </ul>
  {/if}
  <ThemeChoice />
  <Challenge id={puzzle.id} label={words().challenge} />
  {#if puzzle.date}<WatchLink {puzzle} />{/if}
  <LanguageSwitch />
</Dialog>

<style>
  ul {
    gap: var(--space-2);
    font-size: var(--font-14);
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
