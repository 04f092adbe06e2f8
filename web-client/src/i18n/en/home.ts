export const home = {
  tagline: 'Shengji with friends, from a single link.',
  quickGame: 'Play now',
  quickGameHelp: (game: string, changes: number) =>
    changes ? `${game} with house rules, vs the AI` : `${game}, with three AI players`,
  createRoom: 'Create a room',
  createRoomHelp: 'Invite friends with a link',
  puzzle: 'Daily tile puzzle',
  puzzleHelp: 'Match threes. Always winnable.',
  code: 'Room code or link',
  join: 'Join',
  badCode: 'A room code has 10 letters and digits. You can paste the whole link too.',
  backToRoom: 'Back to your room',
  playingAs: (name: string) => `Playing as ${name}`,
  rename: 'Change your name',
  save: 'Save',
};
