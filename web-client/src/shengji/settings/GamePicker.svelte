<!-- @component The games, each described in a line. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import { GAMES } from '../generated/rules';

  let { game, onchoose }: { game: Game; onchoose: (game: Game) => void } = $props();
</script>

<div role="group" aria-label={t.house.game}>
  {#each GAMES as each (each)}
    <button class="row" aria-pressed={each === game} onclick={() => each !== game && onchoose(each)}>
      <span class="tick">
        {#if each === game}<Icon name="check" />{/if}
      </span>
      <span class="grow"><strong>{t.lobby.games[each]}</strong> <span class="soft">{t.house.about[each]}</span></span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  button {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    line-height: 1.3;
    text-align: left;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  strong {
    display: block;
  }

  .soft {
    display: block;
    font-size: var(--font-13);
  }

  .tick {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid var(--text-soft);
    border-radius: 50%;
    font-size: var(--font-13);
  }

  [aria-pressed='true'] .tick {
    border: 0;
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
