/** The picture of a result. */
export const picture = {
  hold: 'Press and hold the picture to save or send it.',
  save: 'Save',
  send: 'Send',
  cannotDraw: 'This browser couldn’t draw the picture.',
  scan: {
    puzzle: 'Scan to try the same puzzle',
    hand: 'Scan to watch this hand',
    match: 'Scan for every hand',
    daily: 'Scan to play the same cards',
    home: 'Scan to play Shengji',
  },
  diedOn: (tries: number) => `Died on try ${tries}`,
  tilesCleared: 'Tiles cleared',
  tilesLeft: 'Tiles to go',
  shengji: (game: string) => `Shengji · ${game}`,
  attackersTook: (points: number) => `The attackers took ${points} points`,
  kittyPoints: 'Kitty points',
  winners: (count: number): string => (count === 1 ? 'wins the match' : 'win the match'),
  hands: 'Hands',
  held: 'Banks held',
  mostPoints: 'Best attack',
};
