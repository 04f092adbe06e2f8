import type { Rules } from '../../protocol';
import type { DutyName, TrickName } from '../../shengji/guide/examples';
import type { Facts } from '../../shengji/guide/facts';

export const rules = {
  title: 'How to play',
  game: 'Game',
  summaries: {
    classic: 'One deck, one card at a time. The easiest way in.',
    forty: 'One deck. Lead several cards at once, and climb faster with a big win.',
    tractor: 'Two decks or more, with pairs and runs of pairs. Also called Eighty.',
    friends: 'Tractor for four to eight, with no fixed teams. The banker finds partners by calling cards.',
    sandaha:
      'Hunan’s game (三打哈), for four or three. The lowest bidder plays alone against the rest, for a running score.',
  },
  houseRules: 'These are the standard rules. A host can change some of them for a room.',
  withHouseRules: 'This guide follows the house rules that are listed first.',
  seats: ['You', 'Right', 'Partner', 'Left'],
  points: (points: number) => `${points} points`,
  wins: 'Wins',
  teams: {
    aim: ({ seats, threshold }: Facts) => [
      `${seats} people play in two teams, in alternate seats.`,
      'In each hand one player is the banker. The other team are the attackers.',
      `The attackers need ${threshold} points. The banker’s team, the bankers, try to stop them.`,
      'Winning hands moves your team up the levels. The match is a race to the top.',
    ],
    levels: 'The bankers’ level is the level of the hand.',
    score: [
      'When the cards run out, add up the attackers’ points.',
      'If the bankers hold, the bank passes to the next of them. If not, it passes to the player on the banker’s right.',
    ],
    end: 'Climb to ace, then hold the bank for one hand at that level. You can’t jump past it.',
    tables: 'Four, six or eight can play, as two teams in alternate seats.',
  },
  aim: {
    title: 'The aim',
    sides: ['Banker', 'Attacker', 'Bank side', 'Attacker'],
    seating: 'Your partner sits across from you. Turns pass to the right.',
    counting: ({ points }: Facts) => `Only these cards score: ${points} points in all. Win them in tricks.`,
  },
  trumps: {
    title: 'Levels and trumps',
    start: (level: string) => `Everyone starts at level ${level}.`,
    which: 'A trump beats any plain card. The jokers are trumps, and so are all cards of the level and one whole suit.',
    twos: 'Every 2 is always a trump too (常主), just below the level cards. At level 2 that changes nothing.',
    oneSuit: 'Count all trumps as a single suit. At level 7, the 7 of spades is a trump and no longer a spade.',
    labels: {
      big: 'Big joker',
      small: 'Small joker',
      top: 'Trump 7',
      peers: 'Other 7s',
      two: 'Trump 2',
      twos: 'Other 2s',
      suit: 'The other hearts',
    },
    order: 'Trumps from high to low. In these pictures the level is 7, and hearts are trumps.',
    plain: 'A plain suit from high to low. Its trumps are not part of it.',
    marks: 'A star marks a trump. A ring marks a card that scores.',
  },
  deal: {
    title: 'Dealing and declaring',
    lines: ({ seats, hand, kitty }: Facts) => [
      `With ${seats} players, everyone gets ${hand} cards. The last ${kitty} stay face down: they are the kitty.`,
      'Watch your cards as they come. Show a level card, and its suit becomes trumps. This is declaring.',
    ],
    final: 'The quickest player decides. Nobody can change it.',
    override: 'Another player can override you with something stronger. Add the twin of your card to make that harder.',
    firstBanker: 'In the first hand, whoever declares last in the deal is the banker.',
    laterBankers: 'After that, the last result picks the banker.',
    undeclared: {
      random_suit: 'If no one declares, the suit is drawn at random.',
      turn_kitty:
        'If no one declares, the kitty is turned up. Its first level card sets the suit, or else its highest card, not counting jokers.',
      no_trump: 'If no one declares, the hand has no trump suit.',
      redeal:
        'If no one declares, the cards are dealt again, up to three times. Then the kitty is turned up to find a suit.',
    },
    shown: 'At level 7, showing this card makes spades trumps.',
    labels: { single: 'Spades', pair: 'Hearts', small: 'No trump', big: 'No trump' },
    ladder: (twos: boolean) =>
      `Each overrides those before it. At no trump, only jokers${twos ? ', 2s' : ''} and level cards are trumps.`,
  },
  kitty: {
    title: 'The kitty',
    lines: ({ kitty }: Facts) => [
      `The banker picks up the kitty, then buries any ${kitty} cards face down.`,
      'Burying points is a gamble. If the attackers win the last trick, they can dig them up.',
    ],
    worth: {
      face: 'Those points count once.',
      double: 'Those points count double.',
      per_card: 'Those points count ×2 if the last lead was one card, ×4 if two, ×6 if three, and so on.',
      power:
        'Those points count ×2 if the last lead was one card, ×4 if a pair, and double again for each further pair of a tractor.',
      ruffed:
        'They must win it with trumps, or they get nothing. The points then count ×1 if the last lead was one card, ×2 if two, and so on.',
    },
    lastLead: 'Last lead',
    example: (points: number, buried: number) =>
      `The attackers have ${points} points and win the last trick. The kitty holds ${buried}.`,
  },
  retake: {
    title: 'Retaking the kitty (炒地皮)',
    lines: [
      'If somebody declared, then after each bury the other players are asked in turn. Each passes, or shows a stronger declaration of two cards or more.',
      'Whoever does changes trumps, picks up the buried cards and buries again. Then the others are asked once more.',
      'The banker stays the banker. You see another player’s bury only by taking it.',
    ],
    labels: { D: 'Diamonds', C: 'Clubs', H: 'Hearts', S: 'Spades', small: 'No trump', big: 'No trump' },
    ladder: 'Each retakes from those before it, and from any single card. Only here do the suits have an order.',
  },
  play: {
    title: 'Playing a trick',
    lines: [
      'One player leads a card, and the others each add one. That is a trick. The banker leads the first.',
      'Follow the suit that was led if you can. You don’t have to play higher.',
      'Out of that suit? Play a trump to ruff, or give up any other card.',
      'The best trump wins. With no trump played, the best card of the led suit does.',
      'The winner takes the points in the trick, and leads the next one.',
      'Tapped the wrong card? If the room allows it, tap Take back before the next trick is led. The others must agree.',
    ],
    fourShown: 'The pictures show a table of four.',
  },
  pairs: {
    title: 'Pairs and tractors',
    lines: [
      'A pair is two copies of the very same card. A tractor is a run of two or more pairs in one suit.',
      'You may lead either. Everyone plays that many cards, from the led suit while it lasts.',
    ],
    follow: {
      tractors: 'Answer pairs with pairs, and a tractor with a tractor, as far as your cards of that suit allow.',
      whole_tractors:
        'Answer pairs with pairs, as far as your cards of that suit allow. You owe a tractor only if you hold one as long as the lead.',
      pairs: 'Answer pairs with pairs, as far as your cards of that suit allow. Against a tractor, any pairs will do.',
      suit: 'Any cards of that suit will do, so you may keep your pairs.',
    },
    beating: 'It takes a pair to beat a pair, and a tractor as long to beat a tractor. That goes for ruffs too.',
    shapes: {
      plain: 'Next in rank',
      across: 'Without the 7, 8 meets 6',
      noSixes: 'With no 6s, 8 meets 5',
      jokers: 'Next among trumps',
      twos: 'Other 7s meet the trump 2',
      aces: 'Other 2s meet the ace',
      gap: 'The 10s are missing',
      peers: 'Equals, not neighbours',
    },
    tractor: 'These are tractors.',
    noTractor: 'These are just two pairs.',
  },
  throws: {
    title: 'Throws',
    what: ({ decks }: Rules) =>
      `You may lead ${decks > 1 ? 'a mix of singles, pairs and tractors' : 'several cards'} from one suit at once. This is a throw.`,
    trumpsOnly: 'Only trumps may be thrown, and never a plain suit.',
    lines: [
      'It stands only if no one can beat any part of it in that suit, whichever side they are on.',
      'If someone can, the throw fails. You play just the smallest part that can be beaten, and take the rest back.',
      'The others play as many cards, following suit while they can.',
    ],
    ruff: ({ decks }: Rules) => `A ruff must be all trumps${decks > 1 ? ', with matching pairs and tractors' : ''}.`,
  },
  led: 'Led',
  yourHand: 'Your hand',
  duties: {
    suit: 'You must play the 8 of spades. The 7 is a trump, so it doesn’t follow suit.',
    pair: 'You hold a pair of clubs, so it has to go, points and all.',
    triple: 'You hold a triple of spades, so it has to go. Without one, you would owe a pair.',
    tractor: 'You hold a tractor of diamonds. You can’t save it by playing the 8s.',
    short: 'Your tractor is shorter than the lead, so any three pairs will do. You may keep the 10s.',
    kept: 'A pair is led. Your kings are a triple, so you may keep them and play the two singles.',
  } satisfies Record<DutyName, string>,
  tricks: {
    highest: 'Everyone follows suit. Your ace will win, so your partner adds a king.',
    discard: 'Your partner has no clubs. An ace of another plain suit wins nothing.',
    ruff: 'Right has no diamonds and ruffs. Even a low trump beats your ace.',
    overruff: 'Right ruffs, but your partner is out of clubs too. The 7 is a higher trump.',
    tie: 'You lead a trump, so all follow with trumps. Of two equal cards, the first one wins.',
    pair: 'The higher pair wins. An ace and a king are just two singles.',
    pairRuff: 'Two odd trumps can’t ruff a pair, however high. The pair of 8s can.',
    tractor: 'Aces and queens aren’t neighbours, so your tractor wins.',
    throw: 'No spade beats your ace or king. Left has one spade to follow with, so can’t ruff.',
    throwRuff: 'The throw stands, but Left has no clubs and ruffs with two trumps.',
    failed: 'A failed throw: Right holds the king. You take back the ace and must lead the queen.',
    pairThrow: 'Nothing in spades beats the ace or the kings. Left’s trumps have no pair, so they lose.',
    pairThrowRuff: 'Left has no clubs, and ruffs with a pair and a single.',
    pairFailed: 'A failed throw: Right holds two jacks. You take back the ace and must lead the 9s.',
    trumpThrow: 'Nobody holds a trump above your small joker, so the throw stands.',
    trumpFailed: 'A failed throw: Right holds a 7. You take back the joker and must lead the ace.',
    triple: 'Only a higher triple beats a triple. A pair of aces and a king don’t.',
  } satisfies Record<TrickName, string>,
  score: {
    title: 'Scoring',
    total: 'Attackers',
    outcome: 'Result',
    levels: 'Levels up',
    held: 'Bankers hold',
    taken: 'Attackers take the bank',
    beyond: (stride: number) => `Every further ${stride} points adds a level.`,
  },
  hook: {
    title: 'The hook (勾到底)',
    lines: [
      'At level J, the attackers can hook the bankers. They must take the bank, and win the last trick with a play that has a jack in it.',
      'Everyone on the banker’s side who is at J then drops back to 2.',
    ],
    queen: 'At level Q a queen does the same, and they drop to 6.',
    example: 'A level card of any suit will do.',
  },
  end: {
    title: 'Winning the match',
    reach: 'Whoever climbs to king first wins.',
    limit: (hands: number) =>
      `After hand ${hands} at the latest, the highest level wins. If all are equal, it is a draw.`,
  },
  friends: {
    text: {
      aim: ({ seats, threshold }: Facts) => [
        'Four to eight people play, and the sides change with every hand.',
        'One player is the banker, and calls a card. Whoever plays it is the banker’s friend. The rest are the attackers.',
        `With ${seats} players, the attackers need ${threshold} points between them. The banker and friend, the bankers, try to stop them.`,
        'Winning hands moves you up the levels. The match is a race to the top, each for themselves.',
      ],
      levels: 'Everyone has a level of their own. The banker’s is the level of the hand.',
      score: [
        'When the cards run out, add up the points of everyone who is still an attacker.',
        'Each player on the winning side goes up from their own level.',
        'The next banker is the first winner to the banker’s right. A banker who won alone banks again.',
      ],
      end: 'Climb to ace, then hold for one hand on the banker’s side. You can’t jump past ace. Several players can win together.',
      tables: 'At a larger table the banker calls more friends, each with a different card or copy.',
    },
    title: 'Calling a friend',
    calls: {
      plain:
        'After burying, the banker calls a card that isn’t a trump, and says which copy: “the first ace of spades”.',
      any: 'After burying, the banker calls any card, even a trump, and says which copy: “the first ace of spades”.',
    },
    lines: [
      'Copies count in the order played, and a pair is two. Whoever plays the called copy joins the banker. This is coming out.',
      'Until then nobody knows the sides, so everyone keeps their own points. A friend’s points leave the attackers’ total.',
    ],
    ownCall: {
      spent:
        'If the banker or a friend plays the called copy, that call finds nobody. Buried copies are never counted.',
      skipped: 'Copies that the banker or a friend plays aren’t counted, and nor are buried ones.',
    },
    short: 'If a call found nobody and the bankers still hold, they go up one level more.',
    first: 'First copy',
    calling: 'The banker calls the first ace of spades. Two decks have two of them.',
    comingOut: (points: number) =>
      `The third player plays the first ace, becomes the friend and wins ${points} points. The fourth plays the second ace, and stays an attacker.`,
    banker: 'Banker',
    friend: 'Friend',
    sides: {
      held: (total: number) => `The attackers make ${total}. The banker and the friend each go up one level.`,
      alone: (total: number) => `The attackers make ${total}, and no friend came out. The banker goes up two levels.`,
      taken: (total: number) => `The attackers make ${total}. All three go up one level.`,
    },
    tips: [
      'As banker, call an ace that you don’t hold, and keep a card of its suit to lead.',
      'Holding the called card? Come out if the banker looks strong, and hold it back if not.',
    ],
  },
  noTeams: {
    seats: ['You', 'Right', 'Across', 'Left'],
    tricks: {
      highest: 'Everyone follows suit, and your ace wins the king.',
      discard: 'Across has no clubs. An ace of another plain suit wins nothing.',
      overruff: 'Right ruffs, but Across is out of clubs too. The 7 is a higher trump.',
    },
  },
  solo: {
    aim: ({ seats }: Facts) => [
      `${seats} people play. In each hand one of them is the banker, and the other ${seats - 1} are the attackers.`,
      'The banker has bid a number of points. The attackers try to collect that many between them.',
      'There are no levels. Each hand adds to your score, or takes from it.',
    ],
    pack: {
      title: 'The pack and its order',
      lines: ({ rules, hand, kitty }: Facts) => [
        `The pack is two decks with no ${rules.without.join('s or ')}s. Everyone gets ${hand} cards. The last ${kitty} stay face down: they are the kitty.`,
        'A trump beats any plain card. Jokers, 7s and 2s are always trumps (常主). The banker may add one whole suit.',
        'Count all trumps as a single suit. The 7 of spades is a trump, and never a spade.',
      ],
      order:
        'Trumps from high to low, with hearts named, as in all these pictures. With no suit named, all 7s are equal, and so are all 2s.',
    },
    bidding: {
      title: 'Bidding (叫分)',
      lines: (highest: number, lowest: number) => [
        'When all the cards are dealt, the players speak in turn. A bid is the total that the attackers will need, so a lower bid is bolder.',
        `Bids go down from ${highest} to ${lowest}, in fives. Bid lower than the last bid, or pass. A pass is final.`,
        `The lowest bidder banks when all the others have passed, or at once on ${lowest}.`,
        `If everyone passes, the first speaker banks at ${highest}.`,
      ],
      pass: 'Pass',
      example: (bid: number) => `You bank at ${bid}, and must keep the attackers under ${bid} points.`,
    },
    naming: {
      title: 'Naming trumps, or surrendering',
      lines: (fall: string) => [
        'The banker looks at the kitty, and then names a trump suit, or no trump.',
        `With a hopeless hand, the banker may surrender (投降) instead. The hand ends at once, as a ${fall}.`,
      ],
      always: 'Always trumps',
      longest: 'Your longest suit',
      example: 'Name hearts, and all of these are trumps.',
    },
    settling: {
      title: 'Settling',
      lines: [
        'When the cards run out, add up the attackers’ points. Under the bid, the banker wins. At the bid or more, the attackers do.',
        'Every attacker gains or loses the same. The banker gets the opposite of their sum.',
      ],
      double: 'The banker’s wins count twice (双进单出), as the table shows.',
      forfeit: 'An illegal play settles as the worst result for that player’s side.',
      each: 'Each attacker',
      note: (bid: number) =>
        `This is for a bid of ${bid}. The collapses begin 40 and 70 above any bid. A small sweep is always 25 or less, and under the bid.`,
    },
    stakes: {
      title: 'Stakes',
      tiers: 'A low bid multiplies the hand’s scores, whether the banker wins, loses or surrenders.',
      flat: 'Every bid counts the same, however low.',
      byBid: 'The stake for each bid.',
      example: ({ bid, total }: { bid: number; total: number }, outcome: string, stake: number) =>
        `You bank at ${bid}, and the attackers make ${total}. That is a ${outcome}${stake > 1 ? `, at a stake of ×${stake}` : ''}.`,
    },
    end: (hands: string) => [
      'A random player speaks first in the first hand. A banker who wins speaks first in the next. Otherwise the player on the banker’s right does.',
      `After ${hands}, the highest score wins. If all are equal, it is a draw.`,
    ],
    tips: [
      'Bid low only with many jokers, 7s and 2s, and a long suit.',
      'As banker, lead trumps early to draw the attackers’.',
    ],
  },
  tables: {
    title: 'Larger tables',
    lines: [
      'Any table can use two, three or four decks. These are the usual numbers.',
      'Each deck adds 100 points, and the scoring table grows in step.',
    ],
    hand: 'Cards each',
    needed: 'Points needed',
    friends: 'Friends',
  },
  sets: {
    title: 'Triples and fours',
    what: 'With three or four decks you can lead three or four identical cards, and tractors of them.',
    answers:
      'Answer a triple with a triple, or else a pair. Answer four alike with four, or else a triple, two pairs or a pair.',
    kept: 'You never have to break a set that is larger than the one led.',
    declaring:
      'In declaring, more cards override fewer. At the same number, small jokers beat level cards, and big jokers beat both.',
    labels: { triple: 'Triple', four: 'Four alike', tractor: 'Tractor of triples' },
    leads: 'Each of these is one lead, not a throw.',
    declared: { pair: 'No trump', triple: 'Spades', jokers: 'No trump' },
    ladder: 'Each overrides those before it: three 7s beat even two big jokers.',
  },
  tips: {
    title: 'Tips',
    declare: 'Declare your longest suit.',
    lines: [
      'Lead plain aces early, before anyone can ruff them.',
      'Your side winning the trick? Add points. The other side? Play low.',
      'As banker, bury all of a short suit. Then you can ruff it.',
      'Save a high trump for the last trick.',
    ],
    pairs: 'Keep your pairs together. Even a low one is hard to beat.',
  },
};
