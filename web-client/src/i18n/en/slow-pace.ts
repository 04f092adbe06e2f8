export const slowPace = {
  set: 'Slow the game down',
  ask: 'Ask for a slower game',
  sent: (host: string) => `Sent. ${host} has been asked to slow the game down.`,
  asks: (name: string) => `${name} asks for a slower game.`,
  agree: 'Slow down',
  declined: (host: string) => `${host} is keeping the pace for now.`,
};
