export const cards = {
  groups: { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds', trumps: 'trumps' },
  noTrump: 'No trump',
  bigJoker: 'big joker',
  smallJoker: 'small joker',
  name: (suit: string, rank: string) => `${{ J: 'jack', Q: 'queen', K: 'king', A: 'ace' }[rank] ?? rank} of ${suit}`,
  twice: (card: string) => `${card} ×2`,
  kinds: { single: 'Single', pair: 'Pair', tractor: 'Tractor' },
  some: (kind: 'single' | 'pair' | 'tractor', count: number) => (count === 1 ? `a ${kind}` : `${count} ${kind}s`),
  throwOf: (parts: string[]) => `Throw: ${parts.join(', ').replace(/, ([^,]*)$/, ' and $1')}`,
  trump: 'trump',
  points: (points: number) => `${points} points`,
  fourColours: 'Four-colour deck',
};
