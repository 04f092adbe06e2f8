import type { GameEvent, HandRecord, Rules } from '../../protocol';
import { RANKS, SIZES, SWITCHES } from '../generated/rules';
import { seatsOf } from '../rules/seats';
import { isSmallTable, sizesOf, tablesWith } from '../rules/sizes';
import { BIDS, isSolo, OUTCOMES } from '../rules/solo';
import { RecordError } from './record-error';

const FORMAT = 1;
/** Several times what the longest hand has. */
const MOST_EVENTS = 5000;

type Check = (value: unknown) => boolean;
type Fields = Record<string, Check>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText: Check = (value) => typeof value === 'string';
const matches = (pattern: RegExp) => (value: unknown) => typeof value === 'string' && pattern.test(value);
const listOf = (check: Check, least: number, most: number) => (value: unknown) =>
  Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const oneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);

const number = Number.isSafeInteger;
const flag = oneOf([true, false]);
const rank = oneOf(RANKS);
const bid = oneOf(BIDS);
const card = matches(/^([SHCD][02-9JQKA]|jk|JK)$/);

const RULES: Fields = {
  decks: oneOf(SIZES.map(({ decks }) => decks)),
  kitty: isText,
  teams: optional(oneOf(SWITCHES.teams.values)),
  scoring: oneOf(SWITCHES.scoring.values),
  without: optional(listOf(rank, 0, RANKS.length)),
  twos: optional(flag),
  retake: optional(flag),
};

/** The fields of each event that the viewer reads. Other fields and other events are ignored. */
function eventFields(rules: Rules, seats: number) {
  const sizes = sizesOf(rules, seats);
  const seat = oneOf(seatsOf(seats));
  const cards = listOf(card, 1, sizes.hand + sizes.kitty);
  const kitty = (least: number) => listOf(card, least, sizes.kitty);
  const nth = oneOf(Array.from({ length: rules.decks }, (_, before) => before + 1));
  const call: Check = (value) => isObject(value) && card(value.card) && nth(value.nth) && optional(seat)(value.by);
  // Only the result of a small table is ever shown without its sides and levels.
  const large = (check: Check) => (isSmallTable(rules, seats) ? optional(check) : check);
  const solo = (check: Check) => (isSolo(rules) ? check : oneOf([undefined]));
  return new Map<GameEvent['type'], Fields>([
    ['hand_started', { hand_no: number, level: rank, banker: optional((value) => value === null || seat(value)) }],
    ['dealt', { seat, cards }],
    ['bid', { seat, points: optional(bid) }],
    ['bid_won', { seat, points: bid }],
    ['surrendered', { seat }],
    ['passed', { seat }],
    ['declared', { seat, cards }],
    ['trump_set', { trump: matches(/^([SHCD]|none)$/), level: rank, banker: seat }],
    ['kitty_taken', { seat, cards: kitty(1) }],
    ['buried', { seat, cards: kitty(1) }],
    ['called', { seat, calls: listOf(call, 1, seats) }],
    ['call_played', { seat, card, nth }],
    ['friend_found', { seat }],
    ['throw_failed', { seat, cards, penalty: number }],
    ['played', { seat, cards }],
    ['trick_won', { seat, points: number }],
    [
      'hand_scored',
      {
        points: number,
        kitty: kitty(0),
        kitty_points: number,
        multiplier: number,
        total: number,
        held: flag,
        bankers: large(listOf(seat, 1, seats)),
        levels: large(listOf(rank, seats, seats)),
        rise: number,
        rises: optional(listOf(number, seats, seats)),
        next_banker: seat,
        forfeited_by: optional(seat),
        hooked: optional(listOf(seat, 0, seats)),
        bid: solo(bid),
        outcome: solo(oneOf(OUTCOMES.map(({ outcome }) => outcome))),
        stake: solo(number),
        gains: solo(listOf(number, seats, seats)),
        scores: solo(listOf(number, seats, seats)),
      },
    ],
  ]);
}

function requireFields(value: unknown, fields: Fields, path: string) {
  for (const [name, check] of Object.entries(fields)) {
    if (!isObject(value) || !check(value[name])) throw new RecordError('field', path + name);
  }
}

/** `value`, if it has a record's shape. Otherwise it throws a `RecordError`. */
export function recordFrom(value: unknown): HandRecord {
  if (!isObject(value) || !('format' in value || 'events' in value)) throw new RecordError('notRecord');
  if (typeof value.format === 'number' && value.format > FORMAT) throw new RecordError('newer', String(value.format));
  requireFields(
    value,
    { format: (format) => format === FORMAT, game: isText, rules: isObject, events: listOf(isObject, 1, MOST_EVENTS) },
    '',
  );
  requireFields(value.rules, RULES, 'rules.');
  const record = value as HandRecord;
  const tables = tablesWith(record.rules);
  if (tables.length === 0) throw new RecordError('field', 'rules.without');
  requireFields(value, { names: (names) => tables.some(({ seats }) => listOf(isText, seats, seats)(names)) }, '');
  const fields = eventFields(record.rules, record.names.length);
  record.events.forEach((event, at) =>
    requireFields(event, fields.get(event.type) ?? { type: isText }, `events[${at}].`),
  );
  return record;
}
