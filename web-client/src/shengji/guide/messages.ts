import { rules as en } from '../../i18n/en/rules';
import { language } from '../../i18n/language.svelte';
import { rules as zh } from '../../i18n/zh/rules';

/** The guide's messages in the current language. They are kept out of `t`, so that they load with the guide. */
export const words = () => ({ en, zh })[language.code];

/** Where a seat is from the reader's, at a table of three or four without teams. The last is always on the left. */
export const seatLabel = (seat: number, seats: number) => words().noTeams.seats[seat === seats - 1 ? 3 : seat] ?? '';
