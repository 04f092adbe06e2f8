export const cards = {
  groups: { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds', trumps: 'trumps' },
  noTrump: 'No trump',
  bigJoker: 'big joker',
  smallJoker: 'small joker',
  name: (suit: string, rank: string) => `${{ J: 'jack', Q: 'queen', K: 'king', A: 'ace' }[rank] ?? rank} of ${suit}`,
  trump: 'trump',
  points: (points: number) => `${points} points`,
};
