import { t } from '../../i18n/language.svelte';
import type { Game, Seat } from '../../protocol';
import { callNames, declarationName, leadName } from '../cards/names';
import { duplicateWords } from '../duplicate/messages';
import { recordedName } from '../room/labels';
import { seatName } from '../room/room.svelte';
import { pointsIn } from '../rules/cards';
import { roleOf } from '../rules/sides';
import { isSolo } from '../rules/solo';
import { costOf, trumpsLine } from '../table/news';
import type { Frame, Replay } from './frames';
import { words } from './messages';
import type { RecordError } from './record-error';

/** In the arena, partners share a name, so their seat's name is added. */
export function nameAt({ record: { names } }: Replay, seat: Seat): string {
  const name = recordedName(names, seat);
  return names.filter((other) => other === names[seat]).length > 1 ? `${name} (${seatName(seat, names.length)})` : name;
}

export const gameName = (game: Game) => (Object.keys(t.lobby.games).includes(game) ? t.lobby.games[game] : game);

export function outcomeOf({ record, result: { outcome, held, total } }: Replay): string {
  if (record.duplicate) return duplicateWords().attackersTook(total);
  if (outcome) return t.outcomes.full(outcome);
  return held ? t.result.held : t.result.taken;
}

/** Which part of the hand a frame is in. */
export function frameName({ frames }: Replay, { kind, trick }: Frame): string {
  if (kind === 'played') return words().trick(trick, frames[frames.length - 1]?.trick ?? trick);
  if (kind === 'scored') return words().result;
  if (kind === 'named' || kind === 'surrendered') return words().stages.naming;
  return kind === 'taken' || kind === 'buried' ? t.table.kitty : words().stages[kind];
}

function ofDeal(replay: Replay): string {
  const { declarations, turned, order, record, frames } = replay;
  if (isSolo(record.rules)) return words().dealtEach(frames[0].hands[0]?.length ?? 0);
  const last = declarations[declarations.length - 1];
  if (last) return t.table.declared(nameAt(replay, last.seat), declarationName(last.cards));
  if (order.trump === null) return t.table.nobodyDeclared;
  return `${turned ? t.table.kittyDecides : t.table.nobodyDeclared} · ${trumpsLine(order)}`;
}

function ofPlay(replay: Replay, { plays, won, penalty, sides, call }: Frame, seat: Seat): string[] {
  const name = nameAt(replay, seat);
  const friend = call ? [t.calls[call](name)] : [];
  if (won) return [...friend, t.table.wonTrick(nameAt(replay, won.seat), won.points)];
  const [lead, second] = plays;
  if (!lead || second) return call ? friend : [words().followed(name)];
  if (!lead.attempted) return call ? friend : [words().led(name), leadName(lead.cards, replay.order)];
  return [t.table.throwFailed(name), ...costOf(penalty, roleOf(seat, sides, replay.record.rules)), ...friend];
}

/** What a seat said last in the auction, if it has spoken. */
export function latestBidOf(seat: Seat, { auction = [] }: Frame): string {
  const said = auction.filter((each) => each.seat === seat).pop();
  return said ? String(said.points ?? t.bidding.pass) : '';
}

/** What has just happened. */
export function captionOf(replay: Replay, frame: Frame): string {
  const { kind, seat, kitty, sides, order, bid, auction = [] } = frame;
  if (seat === null) return kind === 'dealt' ? ofDeal(replay) : outcomeOf(replay);
  const name = nameAt(replay, seat);
  if (kind === 'bid') return t.bidding.said(name, auction[auction.length - 1]?.points);
  if (kind === 'taken') return bid ? words().banks(name, bid.points) : words().took(name);
  if (kind === 'named') return `${t.bidding.named(name)} · ${trumpsLine(order)}`;
  if (kind === 'surrendered') return t.bidding.surrendered(name);
  if (kind === 'retook') return `${t.retake.retook(name)} · ${trumpsLine(order)}`;
  if (kind === 'buried') return words().buried(name, pointsIn(kitty));
  if (kind === 'called') return t.calls.called(name, callNames(sides.calls ?? []));
  return ofPlay(replay, frame, seat).join(' · ');
}

export function errorText({ kind, detail, line }: RecordError): string {
  const problem = words().errors[kind](detail);
  return line === undefined ? problem : words().file.atLine(line, problem);
}
