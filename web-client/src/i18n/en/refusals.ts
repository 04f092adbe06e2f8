import type { Code } from '../../protocol';

const server: Record<Code, string> = {
  bad_message: 'The server didn’t accept that.',
  bad_name: 'A name has 1 to 32 characters.',
  bad_rules: 'Those rules can’t be played together.',
  bad_token: 'The server doesn’t know you any more. Please try again.',
  too_large: 'That is too long.',
  not_found: 'That room or player isn’t there.',
  id_reused: 'That didn’t go through. Please try again.',
  not_host: 'Only the host can do that.',
  not_seated: 'You need a seat to do that.',
  seat_taken: 'That seat is taken.',
  match_in_play: 'That can’t be done during a match.',
  not_away: 'They haven’t been away for long enough.',
  seen_cards: 'They have seen another seat’s cards. Wait for the next hand.',
  hints_off: 'Hints are off in this room.',
  room_locked: 'The host has locked the room. Ask them to unlock it.',
  room_full: 'The room is full.',
  removed: 'The host removed you from the room.',
  too_early: 'Today’s solution can be watched from tomorrow.',
  rate_limited: 'That was too quick. Wait a moment and try again.',
  unavailable: 'The server is having trouble. Try again in a moment.',
};

/** By refusal code: the server's, the judge's, and the client's own `offline` and `closed`. */
export const refusals = {
  ...server,
  not_in_hand: 'You don’t hold those cards.',
  wrong_count: 'That is the wrong number of cards.',
  mixed_suits: 'Lead cards of one suit',
  throw_not_allowed: 'Lead one card, one pair or one tractor',
  must_follow_suit: 'You must follow suit.',
  must_follow_pairs: 'You must follow with your pairs.',
  must_follow_tractor: 'You must follow with your tractor.',
  outbid: 'Someone declared before you.',
  bad_declaration: 'You can’t declare that now.',
  not_your_turn: 'It isn’t your turn.',
  stale_turn: 'That turn has passed.',
  offline: 'The server can’t be reached. Check your connection.',
  closed: 'The connection is closed.',
};
