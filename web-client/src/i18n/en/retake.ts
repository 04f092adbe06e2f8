export const retake = {
  mayRetake: 'Retake the kitty, or pass',
  cannot: 'You can’t retake the kitty: tap Pass',
  waiting: (name: string) => `Asking ${name} about a retake`,
  with: (cards: string) => `Retake with ${cards}`,
  pass: 'Pass',
  passed: (name: string) => `${name} passed`,
  retook: (name: string) => `${name} retook the kitty`,
  hint: (cards: string) => (cards ? `Hint: retake with ${cards}` : 'Hint: pass'),
};
