export const profile = {
  saved: 'Name saved',
  thisDevice: 'On this device',
  homeScreen:
    'To open Paizhuo like an app, choose “Add to Home Screen” in the browser’s menu. On an iPhone that is under Share, and the app may ask for your recovery code.',
  about:
    'There are no accounts. A recovery code brings your seats, streak and matches to another device, or to a browser that has forgotten you.',
  get: 'Get a recovery code',
  hasCode: 'You have a code. If it is lost, or someone else has seen it, replace it.',
  keepSecret: 'Keep it to yourself: whoever has it can play as you. It is shown only this once.',
  qr: 'QR code of the recovery code',
  copy: 'Copy code',
  copied: 'Code copied',
  copyByHand: 'Press and hold the code to copy it.',
  saveFile: 'Save as a file',
  replace: 'Replace the code',
  replaceHelp: 'The old code will stop working.',
  signOut: 'Sign out my other devices too',
  makeNew: 'Make a new code',
  mayNotSave: 'A chat app’s browser may save no file. There, copy the code or take a screenshot.',
  unanswered: 'The new code didn’t arrive, and any earlier one may have stopped working. Please make another.',
  erased: 'Your data has been deleted',
  erasedHelp: 'Your name is gone from this server’s matches and chat. If you play again, you start as a new guest.',
  erase: 'Delete my data',
  confirmErase:
    'This deletes your name, streaks, daily deals, puzzle results, places in groups, tournament entries and the rooms that you played alone, on every device. Matches with others, and what you said in their chat, stay for them without your name. This can’t be undone.',
};
