/** Rules that are saved under a name, or shared by a link. */
export const sets = {
  title: 'Saved rules',
  count: (count: number) => (count ? `${count} on this device` : 'Keep or share these'),
  name: 'A name for these rules',
  nameHelp: (most: number) => `Up to ${most} characters. They are kept on this device.`,
  badName: (most: number) => `Type a name of 1 to ${most} characters.`,
  saved: (name: string) => `Saved as “${name}”`,
  notStored: 'This browser won’t store them, so they last only until the page closes. Keep their link instead.',
  use: 'Use',
  inUse: 'In use',
  share: 'Share',
  shareHelp: (name: string) =>
    `Whoever opens this link can save “${name}”, or create a room with it. The link holds only the name and the rules.`,
  link: 'Link to these rules',
  replace: 'Replace',
  confirmReplace: (name: string, old: string) =>
    `You already have “${name}” (${old}). Replace it? To keep both, cancel and type another name.`,
  delete: 'Delete',
  confirmDelete: (name: string) => `Delete “${name}” from this device? Links to it go on working.`,
  shared: 'Shared rules',
  standard: 'All the rules are standard.',
  keep: 'Or save them, to use in any room that you host.',
  unreadable: {
    damaged: {
      title: 'This link is damaged',
      text: 'Part of it is missing or has changed. Ask for it again, and copy all of it.',
    },
    newer: {
      title: 'These rules need a newer Paizhuo',
      text: 'They have a game or a rule that this server doesn’t know. Ask whoever runs it to update.',
    },
  },
};
