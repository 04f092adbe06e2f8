<!-- @component The guided hand's result, and where to go from it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { rulesPath } from '../../shared/routes';
  import Levels from '../result/Levels.svelte';
  import ScoreSum from '../result/ScoreSum.svelte';
  import type { Room } from '../room/room.svelte';
  import RoomOpener from '../room/RoomOpener.svelte';
  import { lastChoice } from '../settings/hosting';
  import { ORDER } from './deal';
  import { words } from './messages';

  let { room, result, onagain }: { room: Room; result: HandResult; onagain: () => void } = $props();

  let opener: RoomOpener;
</script>

<div class="finish">
  <section class="paper">
    <div class="banner" tabindex="-1" {@attach (node) => node.focus()}>
      <h2>{t.result.handWon}</h2>
      <p>{words().summary}</p>
    </div>
    <div class="body">
      <ScoreSum {result} penalty={0} rules={room.match.rules} order={ORDER} nameAt={(seat) => room.nameAt(seat)} />
      <div class="next">
        <Levels {room} {result} />
        <button class="button primary" onclick={() => opener.open({ quick: true })}>{words().play}</button>
        <div class="row">
          <a class="button small" href={rulesPath('classic')} onclick={router.link}>{words().rules}</a>
          <button class="button small" onclick={onagain}>{words().again}</button>
        </div>
      </div>
    </div>
  </section>
</div>

<!-- It is the game that was taught, without house rules. -->
<RoomOpener choice={{ ...lastChoice(), game: 'classic', house: {} }} bind:this={opener} />

<style>
  .finish {
    --gap: clamp(6px, 4vh - 15px, var(--space-4));
    position: absolute;
    inset: 0;
    display: flex;
    padding: var(--space-1) var(--space-3);
    overflow-y: auto;
    font-size: 1rem;
  }

  section {
    width: 100%;
    max-width: 420px;
    margin: auto;
    animation: appear var(--flight);
  }

  .banner {
    padding: var(--gap) var(--space-3);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    outline: 0;
    color: var(--on-accent);
    background: radial-gradient(at 50% 0, #fff0bd, var(--accent) 70%, #e2ab3c);
    text-align: center;
  }

  h2 {
    font: 700 clamp(1.25rem, 3.2vh, 1.625rem) / 1.25 var(--font-display);
  }

  p {
    font-size: clamp(var(--font-13), 1.8vh, var(--font-15));
    line-height: 1.3;
  }

  .body,
  .next {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .body {
    padding: var(--gap) var(--space-4) var(--space-3);
  }

  .small {
    flex: 1;
  }

  @media (max-height: 500px) and (min-width: 560px) {
    section {
      max-width: 700px;
    }

    .body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      gap: var(--space-5);
    }
  }
</style>
