import { tournament as en } from '../../i18n/en/tournament';
import { language } from '../../i18n/language.svelte';
import { tournament as zh } from '../../i18n/zh/tournament';

/** The tournaments' messages in the current language. They are kept out of `t`, so that they load with their pages. */
export const words = () => ({ en, zh })[language.code];
