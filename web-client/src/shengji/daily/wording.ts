import type { DailyDeal } from '../../protocol';
import { dailyWords } from './messages';

/** The place of a player who has finished. */
export const placeOf = ({ own, total }: DailyDeal) =>
  own ? dailyWords().place(own.rank, total) : dailyWords().unranked;
