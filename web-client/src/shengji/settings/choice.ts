import type { AiLevel, Game, NewRoom, Pace, Rank, RoomInfo, Rules, Switches } from '../../protocol';
import { GAMES, PACKS, PRESETS, RANKS, SIZES, SWITCHES } from '../generated/rules';
import { isSolo } from '../rules/solo';
import type { SwitchName } from '../rules/switches';
import { SWITCH_NAMES } from './offered';
import { fittedTo, tableOf } from './playable';

export const PACES: Pace[] = ['slow', 'normal', 'brisk'];
export const AI_LEVELS: AiLevel[] = ['easy', 'normal', 'hard'];
const LONGEST_TURN_SECONDS = 3600;

/** What a host last chose. Each game keeps its own table and house rules, so that trying another loses nothing. */
export interface HostChoice extends Omit<NewRoom, 'rules'> {
  house: Partial<Record<Game, Switches>>;
}

export type Settings = Pick<RoomInfo, 'game' | 'rules' | 'pace' | 'turn_seconds' | 'hints' | 'ai_level'>;

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
const isRank = (value: unknown) => RANKS.includes(value as Rank);
const isWithin = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

function isValid(name: SwitchName, value: unknown): boolean {
  const { kind, values } = SWITCHES[name];
  if (kind === 'ranks') return Array.isArray(value) && value.every(isRank);
  if (kind === 'levels') return isRank(value);
  if (kind === 'seat') return SIZES.some(({ seats }) => isWithin(value, 0, seats - 1));
  if (kind === 'limit') return isWithin(value, 1, 2 ** 31);
  return values.some((each) => each === value);
}

/** What `game` can use of switches that were stored or sent, perhaps by another version of the client. */
export function switchesIn(game: Game, stored: unknown): Switches {
  const fields = fieldsOf(stored);
  const valid = SWITCH_NAMES.filter((name) => isValid(name, fields[name]));
  const table = tableOf(game, fields.seats);
  const decks = table?.decks.find((each) => each === fields.decks);
  const without =
    isSolo(PRESETS[game]) && PACKS.find((each) => JSON.stringify(each) === JSON.stringify(fields.without));
  return fittedTo(game, {
    ...Object.fromEntries(valid.map((name) => [name, fields[name]])),
    ...(table && decks && { seats: table.seats, decks }),
    ...(without && { without }),
  });
}

/** The table and house rules that are worth keeping. Levels by seat and their banker suit one match only. */
export const keptOf = (game: Game, rules: Rules): Switches =>
  fittedTo(game, Array.isArray(rules.start_level) ? { ...rules, start_level: '2', first_banker: null } : rules);

/** What can still be used of a stored choice, which another version of the client may have written. */
export function choiceIn(stored: unknown): HostChoice {
  const { game, house, pace, turn_seconds, hints, ai_level, take_backs } = fieldsOf(stored);
  return {
    game: GAMES.find((each) => each === game) ?? 'tractor',
    house: Object.fromEntries(GAMES.map((each) => [each, switchesIn(each, fieldsOf(house)[each])])),
    pace: PACES.find((each) => each === pace),
    turn_seconds: isWithin(turn_seconds, 0, LONGEST_TURN_SECONDS) ? turn_seconds : undefined,
    hints: typeof hints === 'boolean' ? hints : undefined,
    ai_level: AI_LEVELS.find((each) => each === ai_level),
    take_backs: take_backs !== false,
  };
}

/** `choice`, updated from a room's settings. */
export function choiceAfter(choice: HostChoice, settings: Settings): HostChoice {
  const { game, rules, pace, turn_seconds, hints, ai_level } = settings;
  const house = { ...choice.house, [game]: keptOf(game, rules) };
  return { ...choice, game, house, pace, turn_seconds, hints, ai_level };
}

/** The part of `choice` that a quick game uses. It leaves out the clock, hints, starting level and first banker. */
export function quickChoice({ game, house, pace, ai_level, take_backs }: HostChoice): HostChoice {
  const kept = Object.entries(house[game] ?? {}).filter(([name]) => name !== 'start_level' && name !== 'first_banker');
  return { game, house: { [game]: Object.fromEntries(kept) }, pace, ai_level, take_backs };
}
