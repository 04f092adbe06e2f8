import type { Rules } from '../../protocol';
import type { ChoiceName, SwitchName } from '../../shengji/rules/switches';

/** What an example may depend on. */
export type Figures = Rules & { threshold: number; stride: number | null };

/** A switch's value: what it is called, and one case of what it does. */
export interface Wording {
  name: string;
  example: string | ((figures: Figures) => string);
}

export const house = {
  game: 'Game',
  about: {
    classic: 'One deck, one card at a time.',
    forty: 'One deck, throws and level jumps.',
    tractor: 'Pairs and tractors, for 4, 6 or 8.',
    friends: 'Hidden partners, for 4 to 8.',
    sandaha: 'Bid to play alone, for 3 or 4.',
  },
  seats: 'Seats',
  decks: 'Decks',
  decksOf: (decks: number) => (decks === 1 ? '1 deck' : `${decks} decks`),
  pack: 'Pack',
  packOf: (cards: number) => `${cards} cards`,
  dealtWithout: (ranks: string[], hand: number, kitty: number) =>
    `No ${ranks.slice(0, -1).join('s, ')}s or ${ranks[ranks.length - 1]}s. ${hand} cards each, and ${kitty} in the kitty.`,
  alone: (others: number) => `The banker plays alone against the other ${others}.`,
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
  groups: {
    common: 'Most asked for',
    friends: 'Calling friends',
    tricks: 'Leading and following',
    scoring: 'Scoring',
    match: 'Starting and ending',
  },
  switches: {
    twos: '2s always trumps',
    retake: 'Retaking the kitty',
    hook: 'Hook back down',
    must_play: 'Must-play levels',
    stakes: 'Low bids',
    banker_wins_double: 'Banker’s wins',
    calls: 'Cards to call',
    own_call: 'Own side plays the call',
    throws: 'Throws',
    throw_suits: 'Suits to throw',
    throw_penalty: 'Failed throw',
    ruff: 'Trumping a throw',
    follow: 'Following',
    keep_sets: 'Breaking sets',
    fouls: 'Illegal plays',
    kitty: 'Kitty',
    scoring: 'Going up',
    start_level: 'Starting level',
    first_banker: 'First banker',
    no_declaration: 'If nobody declares',
    end: 'Winning the match',
    max_hands: 'Match length',
  } satisfies Record<SwitchName, string>,
  /** For the switches that aren't a choice among `values`. Each is given its setting in words. */
  examples: {
    must_play: (levels: string, { must_play }: Rules): string =>
      must_play.length
        ? `Any rise stops at ${levels}, until you hold there as bankers.`
        : 'Going up 3 from 4 skips 5 and 6.',
    start_level: (level: string, { start_level }: Rules): string =>
      Array.isArray(start_level)
        ? 'Everyone begins where they left off, in this room only.'
        : `The first hand is played at level ${level}.`,
    first_banker: (seat: string, { first_banker }: Rules): string =>
      first_banker === null
        ? 'Declare last in the first deal, and you bank.'
        : `${seat} banks first, whoever declares.`,
    max_hands: (hands: string, { max_hands, teams }: Rules): string =>
      max_hands
        ? `After ${hands}, the highest ${teams === 'solo' ? 'score' : 'level'} wins.`
        : 'Play goes on until the match is won.',
  } satisfies Record<Exclude<SwitchName, ChoiceName>, unknown>,
  values: {
    twos: {
      false: { name: 'No', example: 'At level 7 in hearts, the 2 of clubs is a plain club.' },
      true: { name: 'Yes', example: 'At level 7 in hearts, any 2 beats the ace of hearts.' },
    },
    retake: {
      false: { name: 'No', example: 'Once the banker buries, trumps are final.' },
      true: { name: 'Yes', example: 'After the bury, show a stronger pair to take the kitty.' },
    },
    hook: {
      none: { name: 'Never', example: 'Bankers who lose at J stay at J.' },
      jack: { name: 'J to 2', example: 'Lose the bank at J, and the last trick to a J: back to 2.' },
      jack_queen: {
        name: 'Also Q to 6',
        example: 'Attackers win, ending on a level card: J drops to 2, Q to 6.',
      },
    },
    stakes: {
      tiers: { name: 'Count more', example: 'A bid of 40 doubles the scores, and 20 trebles them.' },
      flat: { name: 'Count the same', example: 'Holding at 20 scores the same as holding at 80.' },
    },
    banker_wins_double: {
      false: { name: 'Count once', example: 'At a bid of 70, a hold is +1 from each, and a fall −1.' },
      true: { name: 'Count twice', example: 'At a bid of 70, a hold is +2 from each, and a fall −1.' },
    },
    calls: {
      plain: { name: 'Plain cards', example: 'Call a plain ace, but no joker or other trump.' },
      any: { name: 'Any card', example: 'The banker may call even the big joker.' },
    },
    own_call: {
      spent: { name: 'Call is lost', example: 'Play the ace that you called, and nobody joins you.' },
      skipped: { name: 'Doesn’t count', example: 'Play the ace that you called, and the next one counts.' },
    },
    throws: {
      true: { name: 'Allowed', example: 'Lead A K at once, if nobody holds higher in the suit.' },
      false: {
        name: 'Not allowed',
        example: ({ decks }: Figures): string =>
          decks > 1 ? 'Lead A, or K K, but not A K K.' : 'Lead A or K, but not both at once.',
      },
    },
    throw_suits: {
      any: { name: 'Any suit', example: 'You may throw A K of a plain suit.' },
      trumps: { name: 'Trumps only', example: 'Throw both jokers, but not A K of a plain suit.' },
    },
    throw_penalty: {
      none: { name: 'No penalty', example: 'Throw three and take two back: it costs no points.' },
      flat: { name: '10 points', example: 'Throw three and take two back: it costs 10.' },
      per_card: { name: '10 a card', example: 'Throw three and take two back: it costs 20.' },
    },
    ruff: {
      largest_part: { name: 'Largest part', example: 'When two players trump a throw, 9 9 5 beats 8 8 A.' },
      highest_card: { name: 'Highest card', example: 'When two players trump a throw, 8 8 A beats 9 9 5.' },
    },
    follow: {
      tractors: { name: 'Pairs and tractors', example: 'A led tractor draws yours, even a shorter one.' },
      whole_tractors: { name: 'Whole tractors', example: 'A tractor of three pairs doesn’t draw one of two.' },
      pairs: { name: 'Pairs', example: 'Any two pairs will do against a tractor of two.' },
      suit: { name: 'Suit only', example: 'Answer a pair with two singles, and keep your pair.' },
    },
    keep_sets: {
      true: { name: 'Never forced', example: 'A led pair never makes you break 9 9 9.' },
      false: { name: 'Forced', example: 'With no other pair, a led pair draws two of 9 9 9.' },
    },
    fouls: {
      refuse: { name: 'Try again', example: 'Fail to follow suit, and you choose again.' },
      forfeit: { name: 'Lose the hand', example: 'A bot that fails to follow suit loses the hand.' },
    },
    kitty: {
      face: { name: 'Face value', example: 'Attackers who win the last trick get a buried 15 as 15.' },
      double: { name: 'Double', example: 'Attackers who win the last trick get a buried 15 as 30.' },
      per_card: { name: '×2 a card', example: 'A last trick of one card each is ×2, of two ×4, of four ×8.' },
      power: { name: 'Doubled by pairs', example: 'A last single is ×2, a pair ×4, a tractor ×8 or more.' },
      ruffed: { name: 'Only with trumps', example: 'Won with one trump ×1, with two ×2, with plain cards 0.' },
    },
    scoring: {
      steps: {
        name: 'By the score',
        example: ({ threshold, stride }: Figures) =>
          `Bankers go up 1 under ${threshold} points, 2 under ${stride}, and 3 at none.`,
      },
      flat: {
        name: 'One at a time',
        example: ({ threshold }: Figures) => `Bankers go up 1 under ${threshold} points. Attackers never do.`,
      },
    },
    no_declaration: {
      turn_kitty: { name: 'Turn the kitty', example: 'The kitty’s first level card is a club: clubs are trumps.' },
      random_suit: { name: 'Random suit', example: 'Each suit has one chance in four of being trumps.' },
      no_trump: { name: 'No trump', example: 'At level 2, only the jokers and the 2s are trumps.' },
      redeal: { name: 'Deal again', example: 'After three more deals, the kitty is turned.' },
    },
    end: {
      hold_A: { name: 'Hold at A', example: 'Reach A, and then win a hand there as bankers.' },
      reach_K: { name: 'Reach K', example: 'Go up from Q to K, and you win at once.' },
    },
  } satisfies { [Name in ChoiceName]: Record<`${Rules[Name]}`, Wording> },
};
