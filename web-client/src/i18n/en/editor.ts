export const editor = {
  title: 'Puzzle editor',
  tiles: (tiles: number) => `${tiles} tile${tiles === 1 ? '' : 's'}`,
  undo: 'Undo',
  redo: 'Redo',
  board: 'Board. The arrows move, Enter uses the tool, and Delete erases.',
  hint: 'Tap or drag to lay tiles. Then go up a layer with +, and lay more on top.',
  keys: 'A right click erases. On the board, the arrows move, Enter uses the tool and Delete erases. [ and ] change the layer, and Ctrl+Z undoes.',
  place: (column: number, row: number) => `Column ${column}, row ${row}:`,
  empty: 'empty',
  blank: 'Blank tile',
  full: (tiles: number) => `A puzzle has at most ${tiles} tiles.`,
  layer: (layer: number) => `Layer ${layer}`,
  layerUp: 'Up a layer',
  layerDown: 'Down a layer',
  tools: { place: 'Place', erase: 'Erase', stack: 'Blind stack' },
  mirror: 'Mirror',
  halfSteps: 'Half step',
  picture: 'Picture',
  pictureHelp: 'Leave tiles blank to have pictures dealt, or paint your own.',

  open: 'Open a community map',
  cannotOpen: (cause: string) => `That file can’t be opened: ${cause}.`,
  mirrorAll: 'Mirror all',
  clear: 'Erase all',
  stackLength: 'Tiles in a blind stack',
  large: (tiles: number) => `Large board, ${tiles} × ${tiles}`,
  limits: (tiles: number, seconds: number) =>
    `A puzzle has at most ${tiles} tiles, and the solver gets about ${seconds} seconds to win it. Your draft is kept in this browser.`,

  finish: 'Finish',
  notInThrees: (tiles: number, spare: number) =>
    `Tiles clear in threes, and you have ${tiles}. Add ${3 - spare} or erase ${spare}. With Mirror off, you can do so one at a time.`,
  back: 'Back to the board',
  deal: 'Deal pictures',
  dealAgain: 'Deal again',
  check: 'Check as it is',
  dealHelp:
    'Every tile gets a picture, in a way that can be won. Each deal differs, and more kinds usually make it harder.',
  dealReplaces: (blanks: number): string =>
    blanks
      ? `Dealing replaces the pictures that you chose. To keep them, first paint the tiles that are blank (${blanks}).`
      : 'Checking keeps these pictures, and dealing replaces them.',
  uneven: (counts: string[]) => `Each picture must come in threes, and these don’t: ${counts.join(', ')}.`,
  solving: 'The solver is at work…',
  busy: 'The solver is busy. Wait a moment and try again.',
  difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard', veryHard: 'Very hard' },
  grade: (wins: number, plays: number) =>
    `It can be won without power-ups. A simulated player, who sees what you see and uses none, won ${wins} of ${plays} tries.`,
  publish: 'Publish and get a link',
  another: 'Make another from this board',
  challenge: 'I made this tile puzzle. Can you clear it?',
  lasts: (days: number, newer: number) =>
    `This puzzle will never change. Its link lasts ${days ? `${days} day${days === 1 ? '' : 's'} from publishing, or ` : ''}until this server has ${newer.toLocaleString('en')} newer custom puzzles${days ? ' if that is sooner' : ''}.`,
};
