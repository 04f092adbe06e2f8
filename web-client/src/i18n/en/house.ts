import type { Rules } from '../../protocol';
import type { ChoiceName, SwitchName } from '../../shengji/rules/switches';

/** The numbers that a switch's help may quote. */
export interface Figures {
  decks: number;
  teams: Rules['teams'];
  threshold: number;
  stride: number | null;
}

export const house = {
  game: 'Game',
  about: {
    classic: 'One deck, one card at a time.',
    forty: 'One deck, throws and level jumps.',
    tractor: 'Pairs and tractors, for 4, 6 or 8.',
    friends: 'Hidden partners, for 4 to 8.',
  },
  seats: 'Seats',
  decks: 'Decks',
  teamsOf: (size: number) => `Two teams of ${size}, in alternate seats.`,
  friendsCalled: (count: number) => `The banker calls ${count === 1 ? '1 friend' : `${count} friends`} in each hand.`,
  dealt: (hand: number, needed: number, points: number) =>
    `${hand} cards each. The attackers need ${needed} of ${points} points.`,
  howToPlay: 'How to play',
  betweenMatches: 'To change the rules, finish this match or end it.',
  title: 'House rules',
  standard: 'Standard',
  changes: (count: number) => `${count} changed`,
  changed: 'Changed',
  reset: 'Reset',
  setTo: (name: string, setting: string) => `${name}: ${setting}`,
  startsAt: (who: string, level: string) => `${who} at ${level}`,
  length: 'Match',
  fullMatch: 'Full',
  hands: (count: number) => (count === 1 ? '1 hand' : `${count} hands`),
  none: 'None',
  declarer: 'Declarer',
  carryOn: 'Carry on an earlier match',
  /** The lobby lists the switches in this order. A switch comes after those that can hide it. */
  switches: {
    calls: 'Cards to call',
    own_call: 'Own side plays the call',
    throws: 'Throws',
    throw_penalty: 'Failed throw',
    ruff: 'Trumping a throw',
    follow: 'Following',
    keep_sets: 'Breaking sets',
    no_declaration: 'If nobody declares',
    kitty: 'Kitty',
    scoring: 'Going up',
    must_play: 'Must-play levels',
    end: 'Winning the match',
    start_level: 'Starting level',
    first_banker: 'First banker',
    max_hands: 'Match length',
    fouls: 'Illegal plays',
  } satisfies Record<SwitchName, string>,
  help: {
    mustPlay: 'Nobody skips these: you must hold there with the bankers. With 5 chosen, going up 3 from 4 stops at 5.',
    startLevel: 'Everyone begins here. A higher start makes a shorter match.',
    carriedOn: 'Everyone begins where they left off. These levels are for this room only.',
    declarerBanks: 'Whoever names trumps in the first hand banks it.',
    seatBanks: 'This seat banks the first hand, whoever names trumps.',
    fullMatch: 'Play goes on until the match is won, however many hands it takes.',
    shortMatch: (hands: number) => `After hand ${hands} the highest level wins. If all are equal, it is a draw.`,
  },
  values: {
    calls: {
      plain: { name: 'Plain cards', help: 'The banker calls plain cards only: no joker, level card or trump suit.' },
      any: { name: 'Any card', help: 'The banker may call trumps too, even the big joker.' },
    },
    own_call: {
      spent: {
        name: 'Call is lost',
        help: 'If the banker or a friend plays the called copy, nobody joins, and their side is one short.',
      },
      skipped: {
        name: 'Doesn’t count',
        help: 'Copies that the banker or a friend plays aren’t counted, so the call waits for someone else.',
      },
    },
    keep_sets: {
      true: {
        name: 'Never forced',
        help: 'A led pair never makes you break a triple, and a led triple never makes you break four alike.',
      },
      false: { name: 'Forced', help: 'A triple counts as a pair: with no other pair in the suit, you must break it.' },
    },
    throws: {
      true: {
        name: 'Allowed',
        help: 'Lead several cards of a suit at once, such as the ace and king. If anyone can beat a part of it in that suit, you play only that part.',
      },
      false: {
        name: 'Not allowed',
        help: ({ decks }: Figures): string =>
          decks > 1 ? 'A lead is one card, identical cards or one tractor.' : 'Every lead is one card.',
      },
    },
    throw_penalty: {
      none: { name: 'No penalty', help: 'A failed throw costs no points, but everyone has seen the cards.' },
      flat: { name: '10 points', help: 'A failed throw gives the other side 10 points.' },
      per_card: {
        name: '10 a card',
        help: 'The other side gains 10 points for each card taken back: throw three, play one, lose 20.',
      },
    },
    ruff: {
      largest_part: {
        name: 'Largest part',
        help: 'When two players trump a throw, tractors or pairs decide: 9 9 3 beats 8 8 A.',
      },
      highest_card: {
        name: 'Highest card',
        help: 'When two players trump a throw, the highest card decides: 8 8 A beats 9 9 3.',
      },
    },
    follow: {
      tractors: {
        name: 'Pairs and tractors',
        help: 'If you have one in the led suit, you must answer a pair with a pair, and a tractor with a tractor.',
      },
      pairs: { name: 'Pairs', help: 'You must answer pairs with pairs, but any two will do against a tractor.' },
      suit: { name: 'Suit only', help: 'Any cards of the led suit will do, so you may keep your pairs.' },
    },
    no_declaration: {
      turn_kitty: {
        name: 'Turn the kitty',
        help: 'The kitty is turned up: its first level card names trumps, or else its highest card, jokers aside.',
      },
      random_suit: { name: 'Random suit', help: 'Trumps are drawn at random.' },
      no_trump: { name: 'No trump', help: 'Only the jokers and the level cards are trumps.' },
      redeal: { name: 'Deal again', help: 'The cards are dealt again, up to three times; then the kitty is turned.' },
    },
    kitty: {
      face: { name: 'Face value', help: 'Attackers who win the last trick add the kitty’s points as they are.' },
      double: { name: 'Double', help: 'Attackers who win the last trick add the kitty’s points twice: 15 becomes 30.' },
      per_card: {
        name: '×2 a card',
        help: 'Attackers who win the last trick add the kitty’s points ×2 for each card led: ×4 for two cards, ×8 for four.',
      },
      power: {
        name: 'Doubled by pairs',
        help: 'Attackers who win the last trick add the kitty’s points ×2 with a single, ×4 with a pair, ×8 with a tractor, ×16 with one of three pairs.',
      },
    },
    scoring: {
      steps: {
        name: 'By the score',
        help: ({ threshold, stride, teams }: Figures) =>
          `Bankers go up 3 if the attackers get nothing, 2 under ${stride} and 1 under ${threshold}. Attackers take the bank at ${threshold}, and go up 1 for each ${stride} more.${teams === 'friends' ? ' Bankers who hold while a friend short go up 1 more.' : ''}`,
      },
      flat: {
        name: 'One at a time',
        help: ({ threshold }: Figures) =>
          `Bankers go up 1 if the attackers stay under ${threshold}. Otherwise the attackers take the bank, and nobody goes up.`,
      },
    },
    end: {
      hold_A: { name: 'Hold at A', help: 'Reach ace, and then win a hand there on the banker’s side.' },
      reach_K: { name: 'Reach K', help: 'Whoever reaches king first wins at once.' },
    },
    fouls: {
      refuse: { name: 'Try again', help: 'An illegal play is refused, and the player chooses again.' },
      forfeit: {
        name: 'Lose the hand',
        help: 'An illegal play hands every point to the other side. For bot contests.',
      },
    },
  } satisfies { [Name in ChoiceName]: Record<`${Rules[Name]}`, object> },
};
