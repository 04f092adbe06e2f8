const ONE = {
  single: 'a single',
  pair: 'a pair',
  triple: 'a triple',
  four: 'a set of four',
  tractor: 'a tractor',
  tripleTractor: 'a triple tractor',
  fourTractor: 'a tractor of fours',
};

const SEVERAL = {
  single: 'singles',
  pair: 'pairs',
  triple: 'triples',
  four: 'sets of four',
  tractor: 'tractors',
  tripleTractor: 'triple tractors',
  fourTractor: 'tractors of fours',
};

export const cards = {
  groups: { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds', trumps: 'trumps' },
  noTrump: 'No trump',
  bigJoker: 'big joker',
  smallJoker: 'small joker',
  jokerLabels: ['jk★', 'JK★★'],
  name: (suit: string, rank: string) => `${{ J: 'jack', Q: 'queen', K: 'king', A: 'ace' }[rank] ?? rank} of ${suit}`,
  alike: (card: string, count: number) => `${card} ×${count}`,
  kinds: {
    single: 'Single',
    pair: 'Pair',
    triple: 'Triple',
    four: 'Four alike',
    tractor: 'Tractor',
    tripleTractor: 'Tractor of triples',
    fourTractor: 'Tractor of fours',
  },
  one: ONE,
  some: (kind: keyof typeof ONE, count: number) => (count === 1 ? ONE[kind] : `${count} ${SEVERAL[kind]}`),
  throwOf: (parts: string[]) => `Throw: ${parts.join(', ').replace(/, ([^,]*)$/, ' and $1')}`,
  trump: 'trump',
  points: (points: number) => `${points} points`,
  fourColours: 'Four-colour deck',
};
