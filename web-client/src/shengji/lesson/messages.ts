import { learn as en } from '../../i18n/en/learn';
import { language } from '../../i18n/language.svelte';
import { learn as zh } from '../../i18n/zh/learn';

/** The lesson's messages in the current language. They are kept out of `t`, so that they load with the lesson. */
export const words = () => ({ en, zh })[language.code];
