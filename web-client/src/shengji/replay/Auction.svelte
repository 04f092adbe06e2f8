<!-- @component What each seat has said last in the auction, in the order of speaking. The standing bid is marked. -->
<script lang="ts">
  import { latestBidOf, nameAt } from './captions';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';

  let { replay, frame }: { replay: Replay; frame: Frame } = $props();

  const speakers = $derived(new Set(frame.auction?.map(({ seat }) => seat)));
</script>

<ul class="paper" aria-label={words().stages.bid}>
  {#each speakers as seat (seat)}
    <li class={['row', { standing: seat === frame.bid?.seat }]}>
      <span class="grow clipped">{nameAt(replay, seat)}</span>
      <strong>{latestBidOf(seat, frame)}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(100% - var(--space-3), 14em);
    padding: var(--space-1);
    border-radius: var(--radius);
    font-size: clamp(var(--font-14), 2.2vmin, 1.25rem);
    transform: translate(-50%, -50%);
  }

  li {
    padding: 0.15em var(--space-2);
    border-radius: 8px;
  }

  strong {
    white-space: nowrap;
  }

  .standing {
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
