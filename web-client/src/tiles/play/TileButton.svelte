<script lang="ts">
  import { words } from '../messages';
  import { theme } from '../themes/theme.svelte';
  import TileFace from '../TileFace.svelte';
  import type { Placed } from './placing';

  interface Props extends Placed {
    /** The size at which it is drawn before being scaled to `size`. */
    drawnSize: number;
    free: boolean;
    spoken: boolean;
    onpress: (event: PointerEvent) => void;
    onkeypick: () => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  let { tile, kind, where, covered, x, y, size, depth, drawnSize, free, spoken, onpress, onkeypick, onkeydown }: Props =
    $props();

  const name = $derived.by(() => {
    if (kind === null) return words().faceDown;
    if (covered) return words().covered(theme.nameOf(kind));
    return where === 'holding' ? words().held(theme.nameOf(kind)) : theme.nameOf(kind);
  });
</script>

<!-- A tile is picked on pointerdown. The click that follows would hit the tile beneath, so only a key's click counts. -->
<button
  class={where}
  data-tile={tile}
  aria-label={name}
  aria-hidden={!spoken}
  disabled={!free}
  style:font-size="{drawnSize}px"
  style:transform="translate({x}px, {y}px) scale({size / drawnSize})"
  style:z-index={depth}
  onpointerdown={(event) => free && event.button === 0 && onpress(event)}
  onclick={(event) => event.detail === 0 && onkeypick()}
  {onkeydown}
>
  <span><TileFace {kind} dimmed={covered} /></span>
</button>

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1em;
    border-radius: 0.15em;
    transform-origin: 0 0;
    transition: transform var(--flight) cubic-bezier(0.2, 0.7, 0.3, 1);
    touch-action: none;
  }

  span {
    display: block;
    pointer-events: none;
  }

  /* A tile that is put back stays above the others until it has landed. */
  .field {
    transition:
      transform var(--flight) ease-out,
      z-index 0s var(--flight);
  }

  .dock,
  .popping {
    pointer-events: none;
  }

  button:focus-visible {
    outline: 0;
  }

  button:focus-visible::after,
  .popping::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 3px #e2571c,
      0 0 0 2px #fff;
  }

  .popping span {
    opacity: 0;
    animation: pop 200ms 200ms backwards;
  }

  .popping::after {
    inset: 0.42em;
    border-radius: 50%;
    color: var(--accent-light);
    box-shadow:
      0 -0.6em,
      0.52em -0.3em 0 -0.02em #fff,
      0.52em 0.3em,
      0 0.6em 0 -0.02em #fff,
      -0.52em 0.3em,
      -0.52em -0.3em 0 -0.02em #fff;
    opacity: 0;
    animation: sparks 280ms 270ms ease-out;
  }

  @media (hover: hover) {
    button:enabled:hover span {
      transform: translateY(-0.04em);
    }
  }

  @keyframes pop {
    0% {
      opacity: 1;
    }
    40% {
      opacity: 1;
      transform: scale(1.2);
    }
    100% {
      transform: scale(0.2);
    }
  }

  @keyframes sparks {
    0% {
      opacity: 1;
      transform: scale(0.4);
    }
    60% {
      opacity: 1;
    }
    100% {
      transform: scale(1.4);
    }
  }
</style>
