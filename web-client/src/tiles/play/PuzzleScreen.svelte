<!-- @component The screen of a puzzle. CSS lays out the empty areas, and the tiles are placed by measuring them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { speaker } from '../../shared/sound/speaker.svelte';
  import { words } from '../messages';
  import { theme } from '../themes/theme.svelte';
  import Dock from './Dock.svelte';
  import type { Areas, Box } from './placing';
  import type { Scene } from './scene.svelte';
  import TileLayer from './TileLayer.svelte';

  interface Props {
    scene: Scene;
    /** The deal's animation runs again when this changes. */
    round?: number;
    hint?: string;
    /** Shown in place of the controls. */
    rule?: string;
    onpick?: (tile: number) => void;
    header: Snippet;
    controls: Snippet;
    /** Shown in the middle of the field. */
    children?: Snippet;
  }

  let { scene, round, hint, rule, onpick, header, controls, children }: Props = $props();

  let areas = $state.raw<Areas>();

  function measure(screen: HTMLElement) {
    const boxOf = (area: keyof Areas): Box => {
      const { x, y, width, height } = (screen.querySelector(`[data-area="${area}"]`) ?? screen).getBoundingClientRect();
      const origin = screen.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    };
    const observer = new ResizeObserver(() => {
      areas = { field: boxOf('field'), dock: boxOf('dock'), holding: boxOf('holding') };
    });
    for (const element of [screen, ...screen.querySelectorAll('[data-area]')]) observer.observe(element);
    return () => observer.disconnect();
  }

  $effect(() => speaker.prepare(Object.values(theme.current.sounds)));
</script>

<main class="screen" {@attach measure}>
  <div class="header">{@render header()}</div>
  <div class="field" data-area="field">{@render children?.()}</div>
  {#key round}
    {#if areas}<TileLayer {scene} {areas} {onpick} />{/if}
  {/key}
  <div class="footer">
    <Dock board={scene.board} {hint} />
    {#if rule}<p class="rule">{rule}</p>{/if}
    <div class={['row controls', { replaced: rule }]}>
      {#if !scene.start.puzzle.no_power_ups}
        <div class="holding" data-area="holding" aria-hidden="true">
          {scene.board.columns.flat().length ? '' : words().holding}
        </div>
      {/if}
      {@render controls()}
    </div>
  </div>
</main>

<style>
  .screen {
    --slot: min(13vw, 5vh + 18px, 72px);
    --gap: clamp(6px, 3vh - 10px, 18px);
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    display: grid;
    grid-template: 'header' auto 'field' minmax(0, 1fr) 'footer' auto / minmax(0, 760px);
    justify-content: center;
    gap: var(--gap);
    padding-bottom: var(--gap);
    overflow: hidden;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .header {
    grid-area: header;
  }

  .field {
    display: grid;
    grid-area: field;
    place-content: center;
    margin: 0 var(--space-2);
  }

  .footer {
    display: grid;
    grid-area: footer;
    place-self: center;
    gap: calc(var(--gap) + 3px);
  }

  .controls,
  .rule {
    grid-area: 2 / 1;
  }

  .replaced {
    visibility: hidden;
  }

  /* It takes no room of its own, so the board stays where it is at the first tap. */
  .rule {
    display: grid;
    place-content: center;
    width: 0;
    min-width: 100%;
    height: 0;
    min-height: 100%;
    font-size: max(min(var(--font-14), 18px), var(--slot) * 0.24);
    line-height: 1.2;
    text-align: center;
    white-space: pre-line;
  }

  .holding {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--slot) * 2.7);
    height: calc(var(--slot) * 1.1);
    border-radius: calc(var(--slot) * 0.22);
    color: var(--text-soft);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: min(var(--font-12), 18px);
  }

  @media (orientation: landscape) and (max-height: 560px) {
    .screen {
      --slot: min(6.4vw, 52px);
      --gap: 10px;
      grid-template: 'field header' auto 'field footer' minmax(0, 1fr) / minmax(0, 460px) calc(var(--slot) * 7.3);
      padding: var(--space-2) var(--space-3) var(--space-2) 0;
    }
  }
</style>
