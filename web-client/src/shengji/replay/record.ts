import type { GameEvent, HandRecord } from '../../protocol';
import { Flaw } from './record-error';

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

const seat: Check = (value) => value === 0 || value === 1 || value === 2 || value === 3;
const number = Number.isSafeInteger;
const rank = matches(/^[02-9JQKA]$/);
const card = matches(/^([SHCD][02-9JQKA]|jk|JK)$/);
const cards = listOf(card, 1, 33);

const RECORD: Fields = { game: isText, rules: isObject, names: listOf(isText, 4, 4) };
const RULES: Fields = { decks: (value) => value === 1 || value === 2, kitty: isText };

/** The fields that the viewer reads. Other fields and other events are passed over. */
const EVENTS = new Map<GameEvent['type'], Fields>([
  ['hand_started', { hand_no: number, level: rank, banker: optional((value) => value === null || seat(value)) }],
  ['dealt', { seat, cards }],
  ['declared', { seat, cards }],
  ['trump_set', { trump: matches(/^([SHCD]|none)$/), level: rank, banker: seat }],
  ['kitty_taken', { seat, cards: listOf(card, 1, 8) }],
  ['buried', { seat, cards: listOf(card, 1, 8) }],
  ['throw_failed', { seat, cards, penalty: number }],
  ['played', { seat, cards }],
  ['trick_won', { seat, points: number }],
  [
    'hand_scored',
    {
      points: number,
      kitty: listOf(card, 0, 8),
      kitty_points: number,
      multiplier: number,
      total: number,
      held: (value) => typeof value === 'boolean',
      rise: number,
      next_banker: seat,
      forfeited_by: optional(seat),
    },
  ],
]);

function demand(value: unknown, fields: Fields, path: string) {
  for (const [name, check] of Object.entries(fields)) {
    if (!isObject(value) || !check(value[name])) throw new Flaw('field', path + name);
  }
}

/** `value`, if it has a record's shape. Otherwise it throws a `Flaw`. */
export function recordFrom(value: unknown): HandRecord {
  if (!isObject(value) || !('format' in value || 'events' in value)) throw new Flaw('notRecord');
  if (typeof value.format === 'number' && value.format > FORMAT) throw new Flaw('newer', String(value.format));
  demand(value, { format: (format) => format === FORMAT, ...RECORD, events: listOf(isObject, 1, MOST_EVENTS) }, '');
  demand(value.rules, RULES, 'rules.');
  const record = value as HandRecord;
  record.events.forEach((event, at) => demand(event, EVENTS.get(event.type) ?? { type: isText }, `events[${at}].`));
  return record;
}
