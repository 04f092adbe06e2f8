import { language } from '../../i18n/language.svelte';
import { speaker } from '../../shared/sound/speaker.svelte';
import { isText, Stored } from '../../shared/stored';
import { THEMES, type SoundName } from './catalogue';

const DEFAULT = 'farm';
const saved = new Stored('theme', isText);
const find = (id: string | null) => THEMES.find((theme) => theme.id === id);

function initial() {
  const theme = find(saved.get()) ?? find(DEFAULT);
  if (!theme) throw new Error(`the default theme, ${DEFAULT}, is missing`);
  return theme;
}

/** The theme that the player chose. */
class Chosen {
  current = $state.raw(initial());

  choose(id: string) {
    saved.set(id);
    this.current = initial();
  }

  picture(kind: number): string | undefined {
    return this.current.kinds[kind]?.file;
  }

  nameOf(kind: number): string {
    return this.current.kinds[kind]?.[language.code] ?? String(kind);
  }

  sound(name: SoundName) {
    speaker.play(this.current.sounds[name]);
  }
}

export const theme = new Chosen();
