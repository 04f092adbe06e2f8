<!-- @component The sheet that shows a finished hand. It doesn't cover the menu or the chat button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HandResult } from '../../protocol';
  import { elder } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Names from '../../shared/ui/Names.svelte';
  import type { Room } from '../room/room.svelte';
  import ResultLinks from './ResultLinks.svelte';
  import ScoreSum from './ScoreSum.svelte';

  interface Props {
    room: Room;
    result: HandResult;
    /** The title follows the names. */
    named?: string[];
    title: string;
    subtitle: string;
    /** It follows the subtitle. */
    outcome?: string;
    won: boolean;
    trophy?: boolean;
    compact: boolean;
    /** Whether the `standing` comes before the sum. */
    standingFirst: boolean;
    standing: Snippet;
    /** A button that needn't stay in sight. */
    aside?: Snippet;
    buttons?: Snippet;
  }

  let {
    room,
    result,
    named = [],
    title,
    subtitle,
    outcome,
    won,
    trophy,
    compact,
    standingFirst,
    standing,
    aside,
    buttons,
  }: Props = $props();
</script>

<div class={['overlay', { compact }]}>
  <section class="paper" aria-label={subtitle}>
    <header class={{ won }}>
      {#if trophy}<span class="trophy"><Icon name="trophy" /></span>{/if}
      <div class="title">
        <h2 class={{ long: named.join().length > 20 }} aria-live="polite"><Names names={named} />{title}</h2>
        <p>
          {subtitle}{#if outcome}&nbsp;· <strong>{outcome}</strong>{/if}
        </p>
      </div>
    </header>
    <div class="body">
      <div class="column">
        <ScoreSum
          {result}
          penalty={room.log.penalty(room.view.bankers)}
          rules={room.match.rules}
          order={room.order}
          nameAt={(each) => room.playedBy(each)}
          onlyPoints={Boolean(room.info.duplicate ?? room.info.tryout?.duplicate)}
        />
        <div class="links">
          {#if !elder.on && room.showsRecords}<ResultLinks {room} {result} />{/if}
          {@render aside?.()}
        </div>
      </div>
      <div class="column">
        <div class={['levels', { first: standingFirst }]}>{@render standing()}</div>
        {#if buttons}<div class="buttons">{@render buttons()}</div>{/if}
      </div>
    </div>
  </section>
</div>

<style>
  .overlay {
    --gap: clamp(var(--space-2), 3vh - 8px, var(--space-4));
    --edge: var(--space-2);
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    padding: var(--edge) var(--space-3);
    overflow-y: auto;
    background: rgba(2, 16, 12, 0.55);
    font-size: 1rem;
  }

  .compact {
    --gap: clamp(var(--space-1), 3vh - 12px, var(--space-4));
    --kitty-card: clamp(32px, 6vh, 52px);
    --edge: var(--space-1);
    padding-inline: var(--space-2);
  }

  /* Large text or eight seats may need more than the screen, and the way on must stay in sight. */
  .buttons {
    position: sticky;
    bottom: calc(-1 * var(--edge));
    order: 2;
    margin: calc(var(--space-1) * -1) calc(var(--space-2) * -1) calc(var(--space-2) * -1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-radius: var(--radius-large);
    background: var(--paper-shade);
  }

  .links {
    order: 1;
  }

  .first {
    order: -1;
  }

  header strong {
    display: inline-block;
  }

  .title {
    min-width: 0;
  }

  .compact .buttons :global(.button) {
    padding: 0 var(--space-2);
    font-size: var(--font-15);
  }

  .compact .body {
    padding: var(--gap) var(--space-3) max(var(--gap), var(--space-2));
  }

  section {
    width: 100%;
    max-width: 26.25rem;
    margin: auto;
    animation: appear var(--flight);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--gap) var(--space-4);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    color: var(--paper);
    background: linear-gradient(#3c5249, #2b3f37);
    text-align: center;
  }

  .won {
    color: var(--on-accent);
    background: radial-gradient(at 50% 0, #fff0bd, var(--accent) 70%, #e2ab3c);
  }

  .trophy {
    display: flex;
    font-size: 32px;
  }

  h2 {
    font: 700 clamp(1.25rem, 3.2vh, 1.625rem) / 1.25 var(--font-display);
    word-break: break-word;
  }

  .long {
    font-size: 1.0625rem;
  }

  header p {
    font-size: var(--font-13);
  }

  .body,
  .column,
  .levels,
  .links {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }

  .column {
    display: contents;
  }

  .body {
    padding: var(--gap) var(--space-4) var(--space-4);
  }

  @media (max-height: 500px) and (min-width: 560px) {
    section {
      max-width: 43.75rem;
    }

    .body {
      flex-direction: row;
      gap: var(--space-4);
    }

    .column {
      display: flex;
      flex: 1;
      justify-content: space-between;
      min-width: 0;
    }
  }
</style>
