import { editor as en } from '../../i18n/en/editor';
import { explain, language } from '../../i18n/language.svelte';
import { editor as zh } from '../../i18n/zh/editor';
import { hasCode } from '../../shared/net/api';

export const words = () => ({ en, zh })[language.code];

/** Other people's boards can keep the solver busy, so a limit needn't be this player's doing. */
export const explainSolver = (error: unknown) => (hasCode(error, 'rate_limited') ? words().busy : explain(error));
