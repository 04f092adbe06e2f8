import type { Sound } from '../../shared/sound/speaker.svelte';

export type SoundName = 'pick' | 'clear' | 'warn' | 'power' | 'lose' | 'win';
type Words = { en: string; zh: string };

/** What a folder's `theme.ts` exports. Files are named from that folder; see docs/themes.md. */
export interface Theme {
  name: Words;
  /** The colour of a tile's edge and back. */
  colour: string;
  /** At least 15. Most puzzles use only the first 12. */
  kinds: (Words & { file: string })[];
  sounds: Record<SoundName, Sound>;
}

const written = import.meta.glob<Theme>('./*/theme.ts', { eager: true, import: 'default' });
const files = {
  ...import.meta.glob<string>('./*/*.{svg,png,webp,jpg,jpeg}', { eager: true, import: 'default', query: '?url' }),
  // The content security policy lets no script fetch a `data:` URL.
  ...import.meta.glob<string>('./*/*.{mp3,m4a,wav}', { eager: true, import: 'default', query: '?url&no-inline' }),
};

function located(folder: string, theme: Theme): Theme {
  const urlOf = (file: string) => {
    const url = files[`./${folder}/${file}`];
    if (!url) throw new Error(`the theme ${folder} has no picture or sound called ${file}`);
    return url;
  };
  const sounds = Object.entries(theme.sounds).map(([cue, sound]) => [
    cue,
    typeof sound === 'string' ? urlOf(sound) : sound,
  ]);
  return {
    ...theme,
    kinds: theme.kinds.map((kind) => ({ ...kind, file: urlOf(kind.file) })),
    sounds: Object.fromEntries(sounds),
  };
}

/** Every theme, with URLs in place of its files' names. Its id is its folder's name. */
export const THEMES = Object.entries(written).map(([path, theme]) => {
  const id = path.slice('./'.length, -'/theme.ts'.length);
  return { id, ...located(id, theme) };
});
