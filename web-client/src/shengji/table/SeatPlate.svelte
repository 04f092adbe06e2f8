<!-- @component A seat at the table. In Finding Friends it shows the seat's points until the sides are known. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Side } from '../board/ring';
  import RoleBadge from '../board/RoleBadge.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import Avatar from '../room/Avatar.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { lackedBy } from '../rules/lacking';
  import { findsFriends, hasTeams, sidesKnown } from '../rules/sides';
  import { signed } from '../rules/solo';
  import Bubble from './Bubble.svelte';
  import { roleAt, saidBy } from './seating';
  import TurnRing from './TurnRing.svelte';

  let { room, seat, side }: { room: Room; seat: Seat; side: Side } = $props();

  const view = $derived(room.view);
  const rules = $derived(room.match.rules);
  const occupant = $derived(room.info.seats[seat]);
  const role = $derived(roleAt(room, seat));
  const large = $derived(isTextLarge());
  const crowded = $derived(view.counts.length > 4);
  const acting = $derived(view.to_act === seat);
  const said = $derived(saidBy(room, seat));
  const score = $derived(view.scores?.[seat]);
  const watchers = $derived(room.watchersOf(seat));
  const showsPoints = $derived(view.calls !== undefined && !sidesKnown(view, rules));
  const showsLacks = $derived(room.info.hints && !large && seat !== view.seat && view.phase === 'playing');
  const lacks = $derived(showsLacks ? lackedBy(seat, [...room.log.tricks, view.trick], room.order) : []);
  const alert = $derived.by(() => {
    if (occupant?.connected === false) return t.room.away;
    return occupant?.auto && occupant.kind !== 'ai' ? t.room.auto : null;
  });
  /** A plate has room for one word. The banker's side still shows by its colour and its badge. */
  const word = $derived(alert ? 'alert' : said ? 'said' : showsPoints ? 'points' : role ? 'role' : null);
</script>

<div
  class={['seat', side, role, { teamless: !hasTeams(rules), acting, crowded, large }]}
  role="group"
  aria-label={room.nameAt(seat)}
>
  <div class="portrait">
    {#if occupant && !large}<Avatar {occupant} {seat} />{/if}
    {#if lacks.length}
      {const label = $derived(t.comfort.lacking(t.common.list(lacks.map((group) => t.cards.groups[group]))))}
      <span class="lacks" role="img" aria-label={label} title={label}>
        {t.comfort.lacks}{#each lacks as suit (suit)}<SuitIcon {suit} />{/each}
      </span>
    {/if}
    {#if acting}<TurnRing {room} ringed={!large} /><span class="spoken-only">{t.table.toAct}</span>{/if}
    {#if seat !== view.seat}
      <span class="count spoken-only" role="img" aria-label={t.table.cardCount(view.counts[seat] ?? 0)}></span>
    {/if}
    <!-- The badge would cover the "no" of a lacked suit, so it gives way where a word says the role. -->
    {#if !large && !(lacks.length && word === 'role')}<span class="badge"><RoleBadge {role} /></span>{/if}
  </div>
  <p class="name">
    <span class="clipped">{room.nameAt(seat)}</span>
    {#if watchers.length}
      {const label = $derived(t.comfort.watchedBy(t.common.list(watchers)))}
      <span class="row" role="img" aria-label={label} title={label}><Icon name="eye" /></span>
    {/if}
  </p>
  <p class="tags">
    {#if large && word !== 'role'}<RoleBadge {role} />{/if}
    {#if alert}<span class="alert">{alert}</span>{/if}
    {#if findsFriends(rules)}
      <span class={{ 'spoken-only': alert || said || (large && word) }}>
        {t.table.ownLevel(rankLabel(view.levels[seat] ?? view.level))}
      </span>
    {/if}
    {#if word === 'said'}{#key said}<b class={{ lowest: view.bid?.seat === seat }}>{said}</b>{/key}{/if}
    {#if showsPoints}
      <strong class={{ 'spoken-only': word !== 'points' }}>{t.table.ownPoints(view.captured[seat] ?? 0)}</strong>
    {/if}
    {#if role}<span class={['role', { 'spoken-only': word !== 'role' }]}>{t.table[role]}</span>{/if}
    {#if !word && occupant?.kind === 'bot' && hasTeams(rules)}<span>{t.room.bot}</span>{/if}
    {#if score !== undefined}
      <strong class="score"><span class={{ 'spoken-only': word }}>{t.bidding.score}</span> {signed(score)}</strong>
    {/if}
  </p>
  <Bubble {room} {seat} {side} />
</div>

<style>
  .seat {
    position: relative;
    display: grid;
    grid-template: 'portrait name' 'portrait tags' / auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    min-width: 0;
    height: var(--seat-height);
    padding: 0 0.5em 0 0.35em;
    border-radius: 0.8em;
    background: #0b3327;
    box-shadow: 0 1px 4px rgba(0, 0, 0, 0.25);
    font-size: var(--plate-text);
    line-height: 1.2;
  }

  /* A short name leaves its share of the row to the others. */
  .top {
    flex: 1 1 0;
    max-width: max-content;
  }

  .left,
  .right {
    flex: none;
    width: 100%;
  }

  .bottom {
    max-width: 60%;
    margin-right: auto;
  }

  /* A seat's number says nothing of its side, so both teams' colours follow its role. */
  .teamless {
    --team-even: var(--role-colour, #66756d);
    --team-odd: var(--team-even);
  }

  .banker,
  .bankerSide,
  .friend {
    --role-colour: var(--accent-dark);
    background: #403914;
  }

  .attacker {
    --role-colour: var(--side-attackers);
  }

  .acting {
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .large.acting {
    box-shadow: 0 0 0 2.5px var(--accent);
  }

  .friend::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
    animation: found 800ms ease-out 3;
  }

  .portrait {
    position: relative;
    grid-area: portrait;
    margin-right: 0.45em;
  }

  .large :global(svg) {
    font-size: 0.7em;
  }

  .large .portrait {
    position: static;
    margin: 0;
  }

  .badge {
    position: absolute;
    top: -0.5em;
    left: -0.55em;
  }

  .lacks ~ .badge {
    top: -0.8em;
    left: -0.95em;
  }

  .name,
  .tags {
    display: flex;
    align-items: center;
    gap: 0 0.3em;
    white-space: nowrap;
  }

  .name {
    grid-area: name;
    font-weight: 600;
  }

  .tags {
    grid-area: tags;
    color: var(--text-soft);
  }

  strong,
  .seat:not(.attacker) .role {
    color: var(--accent-light);
  }

  /* A level and points side by side would read as one number. */
  span:not(.spoken-only) + strong:not(.score) {
    padding-left: 0.3em;
    border-left: 1px solid var(--text-soft);
  }

  .score {
    font-weight: 400;
    color: var(--text);
  }

  .alert,
  .lacks,
  b {
    padding: 0 0.2em;
    border-radius: 4px;
    color: var(--ink);
    background: var(--paper);
    animation: appear var(--flight);
  }

  .alert {
    background: var(--text-warning);
  }

  .lowest {
    background: var(--accent);
  }

  /* It takes the avatar's place, so that the name keeps its room. */
  .lacks {
    position: absolute;
    inset: -2px;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    padding: 0;
    border-radius: 30%;
    line-height: 1;
  }

  .lacks :global(svg) {
    font-size: 0.78em;
  }

  /* Upright, the left and right seats are narrow and tall. */
  @media (orientation: portrait) {
    .left,
    .right {
      grid-template: 'name name' 'portrait tags' 2.4em / auto minmax(0, 1fr);
      height: auto;
      padding: 1px 0 1px 3px;
    }

    :is(.left, .right) .portrait {
      margin-right: 3px;
    }

    .crowded:is(.left, .right) .badge {
      top: auto;
      bottom: -0.8em;
    }

    :is(.left, .right) .name {
      justify-content: center;
    }

    :is(.left, .right) .tags {
      flex-direction: column;
      align-items: flex-start;
      white-space: normal;
    }

    .seat:is(.left, .right) .tags strong {
      padding: 0;
      border: 0;
    }

    :is(.left, .right):is(:not(.crowded), .large) {
      display: flex;
      flex-direction: column;
      padding: 2px;
      text-align: center;
    }

    :is(.left, .right):is(:not(.crowded), .large) :is(.name, .tags) {
      align-items: center;
      max-width: 100%;
    }

    .large:is(.left, .right) .tags {
      flex-flow: row wrap;
      justify-content: center;
      gap: 0;
    }

    :is(.left, .right):not(.crowded) {
      gap: 2px;
      padding-block: 6px 4px;
    }

    :is(.left, .right):not(.crowded) .portrait {
      margin: 0;
    }

    :is(.left, .right):not(.crowded) :is(.name, .tags) {
      flex-flow: row wrap;
      justify-content: center;
    }

    .bottom.large {
      display: flex;
      gap: 0 0.3em;
      max-width: 100%;
      height: 1.6em;
    }

    .bottom.large .name {
      min-width: 0;
    }

    /* A name has two lines here. */
    :is(.left, .right):not(.crowded) .clipped {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      white-space: normal;
      word-break: break-word;
    }
  }

  /* On its side, a screen has room for my seat beside the buttons. */
  @media (orientation: landscape) {
    .bottom {
      position: absolute;
      top: calc(100% + 1px);
      left: var(--edge);
      width: var(--side);
    }
  }

  @keyframes found {
    from {
      background: rgba(251, 223, 145, 0.7);
      box-shadow: 0 0 0 0 var(--accent-light);
    }

    to {
      box-shadow: 0 0 12px 22px transparent;
    }
  }
</style>
