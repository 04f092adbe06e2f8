import type { TrickName } from '../../rules/examples';
import type { Facts } from '../../rules/games';

export const rules = {
  title: 'How to play Shengji',
  game: 'Game',
  summaries: {
    classic: 'One deck, one card at a time. The easiest way in.',
    forty: 'One deck. Lead several cards at once, and climb faster with a big win.',
    tractor: 'Two decks, with pairs and runs of pairs. Also called Eighty.',
  },
  houseRules: 'These are the standard rules. A host can change some of them for a room.',
  seats: ['You', 'Right', 'Partner', 'Left'],
  points: (points: number) => `${points} points`,
  wins: 'Wins',
  aim: {
    title: 'The aim',
    lines: ({ target }: Facts) => [
      'Four people play in two teams. Your partner sits across from you.',
      'In each hand one player is the banker. The two opponents are the attackers.',
      `The attackers need ${target} points. The banker’s team, the bankers, try to stop them.`,
      'Winning hands moves your team up the levels. The match is a race to the top.',
    ],
    sides: ['Banker', 'Attacker', 'Bank side', 'Attacker'],
    seating: 'Turns pass to the right.',
    counting: ({ decks }: Facts) => `Only these cards score: ${100 * decks} points in all. Win them in tricks.`,
  },
  trumps: {
    title: 'Levels and trumps',
    lines: [
      'Both teams start at level 2. The bankers’ level is the level of the hand.',
      'A trump beats any plain card. The jokers are trumps, and so are all cards of the level and one whole suit.',
      'Count all trumps as a single suit. At level 7, the 7 of spades is a trump and no longer a spade.',
    ],
    rungs: { big: 'Big joker', small: 'Small joker', top: 'Trump 7', peers: 'Other 7s', suit: 'The other hearts' },
    order: 'Trumps from high to low. On this page the level is always 7, and hearts are trumps.',
    plain: 'A plain suit runs from ace to 2, skipping the level.',
    marks: 'A star marks a trump. A ring marks a card that scores.',
  },
  deal: {
    title: 'Dealing and declaring',
    lines: ({ hand, kitty }: Facts) => [
      `Everyone gets ${hand} cards. The last ${kitty} stay face down: they are the kitty.`,
      'Watch your cards as they come. Show a level card, and its suit becomes trumps. This is declaring.',
    ],
    final: 'The quickest player decides. Nobody can change it.',
    override: 'Another player can override you with something stronger. Add the twin of your card to make that harder.',
    banker: 'In the first hand, whoever names trumps is the banker. After that, the last result picks the banker.',
    random: 'If no one declares, the suit is drawn at random.',
    turned:
      'If no one declares, the kitty is turned up. Its first level card sets the suit, or else its highest card, not counting jokers.',
    shown: 'At level 7, showing this card makes hearts trumps.',
    rungs: { single: 'Spades', pair: 'Hearts', small: 'No trump', big: 'No trump' },
    ladder: 'Each overrides those before it. At no trump, only jokers and level cards are trumps.',
  },
  kitty: {
    title: 'The kitty',
    lines: ({ kitty }: Facts) => [
      `The banker picks up the kitty, then buries any ${kitty} cards face down.`,
      'Burying points is a gamble. If the attackers win the last trick, they dig them up.',
    ],
    worth: {
      classic: 'Those points count once.',
      forty: 'Those points count double.',
      tractor: 'Those points count ×2 if the last lead was one card, ×4 if two, ×6 if three, and so on.',
    },
    lastLead: 'Last lead',
    example: (points: number, buried: number) =>
      `The attackers have ${points} points and win the last trick. The kitty holds ${buried}.`,
  },
  play: {
    title: 'Playing a trick',
    lines: [
      'The banker leads first. The other three play in turn.',
      'Follow the suit that was led if you can. You don’t have to play higher.',
      'Out of that suit? Play a trump to ruff, or give up any other card.',
      'The best trump wins. With no trump played, the best card of the led suit does. The winner leads next.',
    ],
  },
  pairs: {
    title: 'Pairs and tractors',
    lines: [
      'A pair is two copies of the very same card. A tractor is a run of two or more pairs in one suit.',
      'You may lead either. Everyone plays that many cards, from the led suit while it lasts.',
      'Answer pairs with pairs, and a tractor with a tractor, as far as your cards of that suit allow.',
      'It takes a pair to beat a pair, and a tractor as long to beat a tractor. That goes for ruffs too.',
    ],
    shapes: {
      plain: '10 is next to 9',
      across: 'The 7s are out, so 8 meets 6',
      jokers: 'Neighbours among trumps',
      gap: 'The 10s are missing',
      peers: 'Equals, not neighbours',
    },
    tractor: 'These are tractors.',
    noTractor: 'These are just two pairs.',
  },
  throws: {
    title: 'Throws',
    lines: ({ decks }: Facts) => [
      `You may lead ${decks > 1 ? 'a mix of singles, pairs and tractors' : 'several cards'} from one suit at once. This is a throw.`,
      'It stands only if no one can beat any part of it in that suit, not even your partner.',
      'If someone can, the throw fails. You play just the smallest part that can be beaten, and take the rest back.',
      `The others play as many cards, following suit while they can. A ruff must be all trumps${decks > 1 ? ', with matching pairs and tractors' : ''}.`,
    ],
  },
  led: 'Led',
  yourHand: 'Your hand',
  duties: {
    suit: 'You must play the 4 of spades. The 7 is a trump, so it doesn’t follow suit.',
    pair: 'You hold a pair of clubs, so it has to go, points and all.',
    tractor: 'You hold a tractor of diamonds. You can’t save it by playing the 3s.',
  },
  tricks: {
    highest: 'Everyone follows suit. Your ace will win, so your partner adds a king.',
    discard: 'Your partner has no clubs. An ace of another plain suit wins nothing.',
    ruff: 'Right has no diamonds and ruffs. Even a low trump beats your ace.',
    overruff: 'Right ruffs, but your partner is out of clubs too. The 7 is a higher trump.',
    tie: 'You lead a trump, so all follow with trumps. Of two equal cards, the first one wins.',
    pair: 'The higher pair wins. An ace and a king are just two singles.',
    pairRuff: 'Two odd trumps can’t ruff a pair, however high. The pair of 3s can.',
    tractor: 'Aces and queens aren’t neighbours, so your tractor wins.',
    throw: 'No spade beats your ace or king. Left has one spade to follow with, so can’t ruff.',
    throwRuff: 'The throw stands, but Left has no clubs and ruffs with two trumps.',
    failed: 'A failed throw: Right holds the king. You take back the ace and must lead the queen.',
    pairThrow: 'Nothing in spades beats the ace or the kings. Left’s trumps have no pair, so they lose.',
    pairThrowRuff: 'Left has no clubs, and ruffs with a pair and a single.',
    pairFailed: 'A failed throw: Right holds two jacks. You take back the ace and must lead the 9s.',
  } satisfies Record<TrickName, string>,
  score: {
    title: 'Scoring',
    lines: [
      'When the cards run out, add up the attackers’ points.',
      'If the bankers hold, the banker’s partner is the next banker. If not, the player on the banker’s right is.',
    ],
    total: 'Attackers',
    outcome: 'Result',
    levels: 'Levels up',
    held: 'Bankers hold',
    taken: 'Attackers take the bank',
    beyond: (stride: number) => `Every further ${stride} points adds a level.`,
  },
  end: {
    title: 'Winning the match',
    reach: 'The first team to climb to king wins.',
    hold: 'Climb to ace, then hold the bank for one hand at that level. You can’t jump past it.',
  },
  tips: {
    title: 'Tips',
    lines: [
      'Declare a suit that you have plenty of.',
      'Lead plain aces early, before anyone can ruff them.',
      'Partner winning the trick? Add points. Opponent winning? Play low.',
      'As banker, bury all of a short suit. Then you can ruff it.',
      'Save a high trump for the last trick.',
    ],
    pairs: 'Keep your pairs together. Even a low one is hard to beat.',
  },
};
