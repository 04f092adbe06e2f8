import { picture as en } from '../../../i18n/en/picture';
import { language } from '../../../i18n/language.svelte';
import { picture as zh } from '../../../i18n/zh/picture';

export const pictureWords = () => ({ en, zh })[language.code];
