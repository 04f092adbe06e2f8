import { t } from '../../i18n/language.svelte';
import type { Watch } from '../../protocol';
import type { Room } from './room.svelte';

/** The seat that I watch, or have asked to. */
export const ownWatch = ({ info, me }: Room) => info.watches?.find(({ watcher }) => watcher === me);

/** The first request to see my cards that I have yet to answer. */
export const watchRequestFor = ({ info, me }: Room) =>
  info.watches?.find(({ seated, agreed }) => seated === me && !agreed);

/** Those whom I let see my cards, whether or not they are here. */
export const myWatchers = ({ info, me }: Room) =>
  info.watches?.filter(({ seated, agreed }) => seated === me && agreed) ?? [];

export const watcherName = (room: Room, { watcher }: Watch) => room.person(watcher)?.name ?? t.watching.someone;

function begun(room: Room, watch: Watch): string {
  const name = room.nameAt(watch.seat);
  const watcher = watcherName(room, watch);
  return watch.seated === room.me ? t.watching.seesYours(watcher) : t.watching.sees(watcher, name);
}

function ended(room: Room, watch: Watch): string {
  const name = room.person(watch.seated)?.name ?? room.seatName(watch.seat);
  if (watch.watcher === room.me) return t.watching.youNoLonger(name);
  const watcher = watcherName(room, watch);
  return watch.seated === room.me ? t.watching.noLongerYours(watcher) : t.watching.noLonger(watcher, name);
}

const agreedOnlyIn = (list: Watch[], other: Watch[]) =>
  list.filter(
    ({ watcher, seat, agreed }) =>
      agreed && !other.some((watch) => watch.agreed && watch.watcher === watcher && watch.seat === seat),
  );

/** Returns a function that gives a line for each watch that has begun or ended since it was last called. */
export function watchAnnouncer(room: Room): () => string[] {
  let known = room.info.watches ?? [];
  return () => {
    const before = known;
    const now = (known = room.info.watches ?? []);
    const asked = before.find(({ watcher, agreed }) => watcher === room.me && !agreed);
    const isDeclined = asked && !ownWatch(room) && !room.lastChangeWasMine && room.view.seat === null;
    return [
      ...agreedOnlyIn(before, now).map((watch) => ended(room, watch)),
      // The watcher's own strip tells them.
      ...agreedOnlyIn(now, before)
        .filter(({ watcher }) => watcher !== room.me)
        .map((watch) => begun(room, watch)),
      ...(isDeclined ? [t.watching.declined(room.nameAt(asked.seat))] : []),
    ];
  };
}
