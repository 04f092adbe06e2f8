export const tryout = {
  title: 'This try, and the real hand',
  tried: 'This try',
  original: 'The real hand',
  side: 'Your side',
  points: 'Attackers’ points',
  outcome: 'Result',
  won: (levels: number) => (levels ? `Won, up ${levels}` : 'Won'),
  lost: (levels: number) => (levels ? `Lost by ${levels} level${levels === 1 ? '' : 's'}` : 'Lost'),
};
