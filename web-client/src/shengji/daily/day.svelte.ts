import type { DailyDeal } from '../../protocol';
import { UntilMidnight } from '../../shared/days/until-midnight.svelte';
import { call } from '../../shared/net/api';
import { guest } from '../../shared/net/guest.svelte';
import { notice } from '../../shared/ui/notice.svelte';
import type { Room } from '../room/room.svelte';
import { dailyWords } from './messages';

export const DAILY_ROUTE = '/challenges/daily';

/** Where the deals of `date` stand. Without a date, it follows today. */
export class Day extends UntilMidnight<DailyDeal> {
  constructor(date: string | undefined) {
    const path = DAILY_ROUTE + (date ? `?date=${encodeURIComponent(date)}` : '');
    super(() => guest.asAnyone((token) => call('GET', path, token)));
  }

  get isPast(): boolean {
    return this.value !== undefined && this.value.date < this.value.today;
  }
}

/** The day that `room` plays, fetched again when the room finishes. The player is told if it ends before they do. */
export function followDay(room: Room, date: string): Day {
  const day = new Day(date);
  let wasToday = false;
  $effect(() => {
    if (day.isPast && wasToday && room.inMatch && room.view.seat !== null) notice.show(dailyWords().midnight);
    wasToday = day.value?.today === date;
  });
  $effect(() => room.watch((events) => events.some(({ type }) => type === 'match_over') && day.refresh()));
  return day;
}
