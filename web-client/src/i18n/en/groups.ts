const figure = (number: number) => number.toLocaleString('en');

export const groups = {
  turnout: (tried: number, passed: number) => `${figure(tried)}\u00a0tried · ${figure(passed)}\u00a0passed`,

  weekBoard: 'Weekly board',
  period: 'Period',
  periods: { today: 'Today', week: 'This week', lastWeek: 'Last week' },
  rule: 'Most puzzles won on their own day, then fewest power-ups, then fewest tries.',
  wins: 'Won',
  winners: (total: number) => `${figure(total)} ${total === 1 ? 'winner' : 'winners'}`,
  nobody: { today: 'Nobody has won today yet.', week: 'Nobody has won this week yet.', lastWeek: 'Nobody won.' },
  board: 'Leaderboard',

  newGroup: 'New group',
  pitch: 'A group has its own leaderboard, and a flock that gains a sheep for each member who wins a puzzle today.',
  name: 'Group’s name',
  nameExample: 'Family, Third floor…',
  create: 'Make the group',
  passphraseHelp: 'This server needs a passphrase to make a group. Ask whoever runs it.',

  flock: 'Today’s flock',
  wonToday: (winners: number, size: number) => `${winners} of ${size} won today`,
  noSheep: 'Win any puzzle today to be the first sheep.',
  allThree: 'won all three',
  play: 'Play today’s puzzles',

  invited: 'You’re invited to the group',
  size: (size: number) => `${size} ${size === 1 ? 'member' : 'members'}`,
  join: 'Join the group',
  joinHelp: 'Compare the daily tile puzzles. Members see your name and results.',
  justPlay: 'Play without joining',
  cannotLoad: 'The group didn’t load',
  noGroup: 'There is no such group. The link may be cut short, or everyone has left.',

  invite: 'Invite',
  inviteHelp: 'Whoever has this link or scans this code can join.',
  link: 'The group’s link',
  qr: 'QR code of the group’s link',
  closedHelp: 'The group is closed, so nobody can join until its owner opens it.',
  open: 'Open to new members',

  members: 'Members',
  owner: 'owner',
  rename: 'Rename',
  remove: 'Remove',
  removeName: (name: string) => `Remove ${name}`,
  confirmRemove: (name: string) =>
    `Remove ${name}? The group also closes, so that the link can’t bring them back. You can open it again.`,
  leave: 'Leave the group',
  confirmLeave: 'You keep your results.',
  confirmLeaveAsOwner: (heir: string) => `You keep your results, and ${heir} becomes the owner.`,
  confirmLeaveAsLast: 'You keep your results. You are the last member, so the group is deleted.',
};
