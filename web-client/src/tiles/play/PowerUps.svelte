<script lang="ts">
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { isLegal, POWER_UPS } from '../board';
  import { words } from '../messages';
  import type { Game } from './game.svelte';
  import { POWER_UP_ICONS } from './power-up-icons';

  let { game }: { game: Game } = $props();

  /** Large words leave room for three buttons, so reviving takes the others' place while it is possible. */
  const shown = $derived(
    POWER_UPS.filter((each) => !isTextLarge() || (each === 'revive') === isLegal(game.scene.board, 'revive')),
  );
</script>

<div class={['grow', { large: isTextLarge() }]}>
  {#each shown as powerUp (powerUp)}
    {const name = $derived(words().powerUps[powerUp])}
    {const spent = $derived(game.scene.board.spent.includes(powerUp))}
    <button
      class={['button', { spent, primary: powerUp === 'revive' }]}
      aria-label={spent ? words().spent(name) : name}
      title={words().powerUpHelp[powerUp]}
      disabled={game.moves.length === 0 || !isLegal(game.scene.board, powerUp)}
      onclick={() => game.play(powerUp)}
    >
      {#if !isTextLarge()}<Icon name={POWER_UP_ICONS[powerUp]} />{/if}<span>{name}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: calc(var(--slot) * 0.09);
  }

  .button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    min-width: min-content;
    height: calc(var(--slot) * 1.1);
    padding: 0 1px;
    border-radius: calc(var(--slot) * 0.22);
    font-size: calc(var(--slot) * 0.36);
  }

  .button.spent {
    text-decoration: line-through;
    opacity: 0.4;
  }

  span {
    font-size: max(var(--font-12), var(--slot) * 0.2);
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.02em;
    white-space: normal;
  }

  span:lang(zh) {
    font-size: max(var(--font-12), var(--slot) * 0.23);
    letter-spacing: 0;
  }

  .large span {
    font-size: 18px;
    font-weight: 500;
  }
</style>
