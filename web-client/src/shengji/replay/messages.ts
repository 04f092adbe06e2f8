import { replay as en } from '../../i18n/en/replay';
import { language } from '../../i18n/language.svelte';
import { replay as zh } from '../../i18n/zh/replay';

/** The viewer's messages in the current language. They are kept out of `t`, so that they load with the viewer. */
export const words = () => ({ en, zh })[language.code];
