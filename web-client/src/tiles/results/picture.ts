// The pictures of a puzzle's results. They are given no board, so they can't show a tile of it.
import type { DealtPuzzle } from '../../protocol';
import { guest } from '../../shared/net/guest.svelte';
import { puzzlePath } from '../../shared/routes';
import { pictureWords } from '../../shared/sharing/picture/messages';
import type { Picture } from '../../shared/sharing/picture/picture';
import { isCustom, words } from '../messages';

type Puzzle = Pick<DealtPuzzle, 'id' | 'level' | 'date'>;
type Result = Pick<Picture, 'won' | 'headline' | 'caption' | 'progress' | 'figures'>;

/** `lines` follow the puzzle's name in the text to copy. */
export function puzzlePicture({ id, level, date }: Puzzle, result: Result, lines: string[]): Picture {
  const title = isCustom(id) ? words().custom : `${words().title} · ${words().levels[level]}`;
  const day = date ?? (!isCustom(id) && words().practice);
  return {
    ...result,
    title,
    subtitle: [guest.named && guest.current?.name, day].filter(Boolean).join(' · '),
    ornament: async (pen) => (await import('./ornament')).drawSheep(pen, result.won ? 'won' : 'lost'),
    invitation: pictureWords().scan.puzzle,
    path: puzzlePath(id),
    lines: [[`🐑 ${title}`, day].filter(Boolean).join(' · '), ...lines],
  };
}
