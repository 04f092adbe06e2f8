import { t } from '../../i18n/language.svelte';
import type { Turns } from '../../protocol';
import { rankLabel } from '../rules/cards';
import { isSolo } from '../rules/solo';
import type { Room } from './room.svelte';

const otherOf = ({ me }: Room, { seated, waiting }: Turns) => (seated === me ? waiting : seated);

/** Whom I take turns with. Undefined while they have no seat and aren't connected. */
const partnerOf = (room: Room, turns: Turns) => room.person(otherOf(room, turns));

/** The same, once we have agreed. They get my seat if I leave it. */
export const agreedPartner = (room: Room) => (room.turns?.agreed ? partnerOf(room, room.turns) : undefined);

/** The request to take turns that I must answer, if whoever made it is still here. */
export function requestFor(room: Room): Turns | undefined {
  const { turns, me } = room;
  return turns?.seated === me && !turns.agreed && partnerOf(room, turns) ? turns : undefined;
}

/** Where I stand in `turns`, in a sentence. */
export function standingIn(room: Room, turns: Turns): string {
  const name = partnerOf(room, turns)?.name;
  if (name === undefined) return t.waiting.partnerAway;
  const isSeated = turns.seated === room.me;
  if (!turns.agreed) return isSeated ? t.waiting.asksYou(name) : t.waiting.youAsked(name);
  const { result, levels } = room.view;
  const level = (result?.levels ?? levels)[room.info.seats.findIndex((holder) => holder?.player === turns.seated)];
  // The seat changes hands only after a hand that its holder finished.
  const isDue = room.lineup?.seats.some(({ player }) => player === turns.seated) ?? true;
  if (!room.inMatch || !isDue || !level || isSolo(room.match.rules)) return t.waiting.sharing(name);
  // Until the hand is scored, the seat's level may still rise.
  const at = result ? t.waiting.atLevel(rankLabel(level)) : t.waiting.nowAtLevel(rankLabel(level));
  return isSeated ? t.waiting.theyPlayNext(name, at) : t.waiting.youPlayNext(name, at);
}

/** Returns a function that gives a line if my taking turns has begun, ended or moved on since it was last called. */
export function turnsAnnouncer(room: Room): () => string[] {
  let known = room.turns;
  return () => {
    const before = known;
    const now = (known = room.turns);
    if (!before) return [];
    if (!now) {
      if (before.waiting === room.me && room.view.seat !== null) return [t.waiting.ownSeat];
      const name = partnerOf(room, before)?.name;
      return name === undefined ? [] : [t.waiting.notSharing(name)];
    }
    if (now.seated !== room.me) return [];
    if (before.seated !== room.me) return [t.waiting.yourHand];
    return now.agreed && !before.agreed ? [standingIn(room, now)] : [];
  };
}
