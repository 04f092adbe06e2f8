import { t } from '../../../i18n/language.svelte';
import type { Choice, OpeningRemark, Remark } from '../../../protocol';
import { callNames } from '../../cards/names';
import { callsOf } from '../../rules/calls';
import { frameName } from '../captions';
import { decisionAt, type Replay } from '../frames';
import { words } from '../messages';

export type AnyRemark = Remark | OpeningRemark;

/** The part of the hand that a remark is about. During the deal, it says how many cards the `seat` had by then. */
export function momentName(replay: Replay, remark: AnyRemark, seat: number | null): string {
  const { kind, frame } = decisionAt(replay, remark.event);
  const { stages } = words();
  if (kind === 'bury') return t.table.kitty;
  if (!('ask' in remark)) return frameName(replay, frame);
  if (remark.ask === 'bid') return stages.bid;
  if (remark.ask === 'name_trump') return stages.naming;
  if (remark.ask === 'call') return stages.called;
  if (frame.kind !== 'dealt') return stages.retook;
  const before = replay.record.events.slice(0, remark.event);
  return words().coach.withCards(before.filter((event) => event.type === 'dealt' && event.seat === seat).length);
}

/** An answer before play, in words. A declaration has none, because its cards are shown. */
export function choiceName({ ask }: OpeningRemark, { cards, nth, points, trump }: Choice): string | undefined {
  if (ask === 'bid') return points ? t.bidding.bid(points) : t.bidding.pass;
  if (ask === 'call') return callNames(callsOf(cards, nth));
  if (ask !== 'name_trump') return cards.length ? undefined : words().coach.noDeclaration;
  if (!trump) return t.bidding.surrender;
  return trump === 'none' ? t.cards.noTrump : words().coach.asTrumps(t.cards.groups[trump]);
}
