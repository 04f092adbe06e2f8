<!-- @component A seat's name in its side's colour, with its points while the sides are unknown. It turns the board. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import { teamOf } from '../rules/seats';
  import { hasTeams, roleOf, sidesKnown } from '../rules/sides';
  import { nameAt } from './captions';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';

  interface Props {
    replay: Replay;
    frame: Frame;
    seat: Seat;
    /** Whether this seat acts next. */
    next: boolean;
    onclick: () => void;
  }

  let { replay, frame, seat, next, onclick }: Props = $props();

  const rules = $derived(replay.record.rules);
  const name = $derived(nameAt(replay, seat));
  const role = $derived(roleOf(seat, frame.sides, rules));
  const colour = $derived(hasTeams(rules) ? teamOf(seat) === 1 && 'odd' : (role ?? 'unknown'));
  const points = $derived(sidesKnown(frame.sides, rules) ? 0 : frame.captured[seat]);
  const label = $derived([
    words().lookFrom(name),
    ...(role === 'banker' || role === 'friend' ? [t.table[role]] : []),
    ...(points ? [t.cards.points(points)] : []),
    ...(next ? [t.table.toAct] : []),
  ]);
</script>

<button aria-label={t.common.list(label)} title={words().lookFrom(name)} {onclick}>
  <span class={['plate', colour, { next }]}>
    {#if role === 'banker'}<span class="crown"><Icon name="crown" filled /></span>{/if}
    {#if role === 'friend'}<span class="crown"><Icon name="people" /></span>{/if}
    <span class="clipped">{name}</span>
    {#if points}<span class="points">{t.table.ownPoints(points)}</span>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    flex: none;
    align-items: flex-start;
    max-width: calc(100% + var(--name-overhang, 0px));
    height: var(--name-height);
  }

  button::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
  }

  .plate {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
    height: 84%;
    padding: 0 0.55em;
    border-radius: 999px;
    color: #fff;
    background: var(--team-even);
    font-size: max(var(--font-12), var(--name-height) * 0.46);
    font-weight: 700;
  }

  .odd {
    background: var(--team-odd);
  }

  .unknown {
    background: #55635c;
  }

  .banker,
  .friend {
    background: #7d5a12;
  }

  .points {
    font-weight: 400;
    white-space: nowrap;
  }

  .next {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 10px var(--accent);
  }

  .crown {
    display: flex;
    color: var(--accent-light);
    font-size: max(var(--font-12), 0.8em);
  }
</style>
