/** What the daily puzzle and the daily deal both say. */
export const days = {
  streak: 'Day streak',
  bestStreak: 'Best streak',
  streakOf: (days: number) => `${days}-day streak`,
  earlier: 'Earlier month',
  later: 'Later month',
  rank: 'Rank',
  name: 'Name',
  you: 'you',
  share: 'Share',
  shareText: 'Text to share',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Press and hold the text to copy it.',
};
