<!-- @component A seat's name over its cards. A tap on either turns the board to that seat. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Side } from '../board/ring';
  import { teamOf } from '../rules/seats';
  import { nameAt } from './captions';
  import type { Replay } from './frames';
  import { words } from './messages';

  interface Props {
    replay: Replay;
    seat: Seat;
    side: Side;
    /** Whether this seat acts next. */
    next: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { replay, seat, side, next, onclick, children }: Props = $props();

  const name = $derived(nameAt(replay, seat));
  const banks = $derived(seat === replay.banker);
  const label = $derived([
    words().lookFrom(name),
    ...(banks ? [t.table.banker] : []),
    ...(next ? [t.table.toAct] : []),
  ]);
</script>

<div class={['hand', side]} role="group" aria-label={name}>
  <button aria-label={t.common.list(label)} title={words().lookFrom(name)} {onclick}>
    <span class={['plate', { odd: teamOf(seat) === 1, next }]}>
      {#if banks}<span class="crown"><Icon name="crown" filled /></span>{/if}
      <span class="clipped">{name}</span>
    </span>
  </button>
  {@render children()}
</div>

<style>
  .hand {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: stretch;
    width: 100%;
    min-width: 0;
  }

  .left {
    align-items: flex-start;
  }

  .right {
    align-items: flex-end;
  }

  .left,
  .right {
    /* A name may reach over the rounded corner of the centre. */
    --name-overhang: 32px;
    height: var(--side-height);
  }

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
    font-size: max(11px, var(--name-height) * 0.46);
    font-weight: 700;
  }

  .odd {
    background: var(--team-odd);
  }

  .next {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 10px var(--accent);
  }

  .crown {
    display: flex;
    color: var(--accent-light);
    font-size: 0.8em;
  }
</style>
