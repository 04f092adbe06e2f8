export const home = {
  tagline: 'Shengji with friends, from a single link.',
  quickGame: 'Play now',
  quickGameHelp: 'You and three AI players',
  createRoom: 'Create a room',
  createRoomHelp: 'Invite friends with a link',
  code: 'Room code or link',
  join: 'Join',
  badCode: 'A room code has 10 letters and digits. You can paste the whole link too.',
  backToRoom: 'Back to your room',
  playingAs: (name: string) => `Playing as ${name}`,
  rename: 'Change your name',
  save: 'Save',
};
