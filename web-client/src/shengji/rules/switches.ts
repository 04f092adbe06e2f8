import type { Game, Rank, Rules, Switches } from '../../protocol';

export const GAMES: Game[] = ['classic', 'forty', 'tractor'];
export const RANKS: Rank[] = ['2', '3', '4', '5', '6', '7', '8', '9', '0', 'J', 'Q', 'K', 'A'];

const classic: Rules = {
  decks: 1,
  throws: false,
  scoring: 'flat',
  kitty: 'face',
  no_declaration: 'random_suit',
  end: 'reach_K',
  follow: 'tractors',
  ruff: 'largest_part',
  throw_penalty: 'none',
  must_play: [],
  start_level: '2',
  first_banker: null,
  max_hands: null,
  fouls: 'refuse',
};
const forty: Rules = {
  ...classic,
  throws: true,
  scoring: 'steps',
  kitty: 'double',
  no_declaration: 'turn_kitty',
  end: 'hold_A',
};

/** The server's presets. A browser test holds the two together. */
export const PRESETS: Record<Game, Rules> = { classic, forty, tractor: { ...forty, decks: 2, kitty: 'per_card' } };

/** The switches that take one of a few named values. */
export const VALUES = {
  throws: [true, false],
  throw_penalty: ['none', 'flat', 'per_card'],
  ruff: ['largest_part', 'highest_card'],
  follow: ['tractors', 'pairs', 'suit'],
  no_declaration: ['turn_kitty', 'random_suit', 'no_trump', 'redeal'],
  kitty: ['face', 'double', 'per_card', 'power'],
  scoring: ['steps', 'flat'],
  end: ['hold_A', 'reach_K'],
  fouls: ['refuse', 'forfeit'],
} satisfies { [Name in keyof Rules]?: Rules[Name][] };

export type Named = keyof typeof VALUES;
export type SwitchName = Exclude<keyof Rules, 'decks'>;

/** In the order shown. A switch comes after those that can hide it. */
export const SWITCHES: SwitchName[] = [
  'throws',
  'throw_penalty',
  'ruff',
  'follow',
  'no_declaration',
  'kitty',
  'scoring',
  'must_play',
  'end',
  'start_level',
  'first_banker',
  'max_hands',
  'fouls',
];

/** Whether a switch can change anything under the other rules. */
export function matters(name: SwitchName, { decks, throws, scoring }: Rules): boolean {
  if (name === 'follow') return decks > 1;
  if (name === 'throw_penalty') return throws;
  // A lead's largest part holds its highest card unless pairs are thrown with something else.
  if (name === 'ruff') return throws && decks > 1;
  // Under flat scoring no level is ever skipped.
  return name !== 'must_play' || scoring === 'steps';
}

/** The values to offer. Without pairs `power` is just `double`, and so is `per_card` if every lead is one card. */
export function valuesOf(name: Named, rules: Rules): Rules[Named][] {
  if (name !== 'kitty' || rules.decks > 1) return VALUES[name];
  const distinct = rules.throws ? ['face', 'double', 'per_card'] : ['face', 'double'];
  return VALUES.kitty.filter((value) => value === rules.kitty || distinct.includes(value));
}

/** The levels at which a hand can be played. */
export const levelsOf = ({ end }: Rules) => (end === 'reach_K' ? RANKS.slice(0, RANKS.indexOf('K')) : RANKS);

/** The switches in force that differ from the game's preset. */
export function changed(game: Game, rules: Rules): SwitchName[] {
  const differs = (name: SwitchName) => String(rules[name]) !== String(PRESETS[game][name]);
  return SWITCHES.filter((name) => matters(name, rules) && differs(name));
}

/** `change`, and whatever else must change for the server to accept it. */
export function playable(rules: Rules, change: Switches): Switches {
  const next = { ...rules, ...change };
  const capped = (level: Rank) => (levelsOf(next).includes(level) ? level : 'Q');
  const start = next.start_level;
  const start_level = Array.isArray(start) ? start.map(capped) : capped(start);
  return {
    ...change,
    ...(String(start_level) !== String(start) && { start_level }),
    ...(Array.isArray(start) && next.first_banker === null && { first_banker: 0 }),
  };
}
