// Generated from protocol/ by `npm run types`. Do not edit.

export const MOVE_ALLOWANCE_MS = 5000;

/**
 * How well the built-in AI plays.
 */
export type AiLevel = "easy" | "normal" | "hard";

/**
 * The command that answers a prompt.
 */
export type Ask = "declare" | "bury" | "play" | "ready" | "call" | "bid" | "name_trump";

/**
 * Moves to verify.
 */
export type Attempt = { 
/**
 * The id under which its moves were reported. Without one, the win is timed from the first start.
 */
attempt?: string, 
/**
 * Tiles' numbers and power-ups' names.
 */
moves: Array<TileMove>, };

/**
 * An attempt in progress, or one that was lost.
 */
export type AttemptReport = { 
/**
 * An id that the client chose for it: 1 to 64 ASCII characters, with no space.
 */
attempt: string, 
/**
 * All of its moves so far.
 */
moves: Array<TileMove>, };

/**
 * What one seat said in the auction.
 */
export type AuctionTurn = { 
/**
 * Who spoke.
 */
seat: Seat, 
/**
 * The bid. A pass has none.
 */
points?: number, };

/**
 * An offer to bank alone, and to keep the attackers under a total.
 */
export type Bid = { 
/**
 * Who bid.
 */
seat: Seat, 
/**
 * The total that the attackers need.
 */
points: number, };

/**
 * A card and which copy of it, such as the first ace of spades. Whoever plays that copy joins the banker.
 */
export type Call = { 
/**
 * The card.
 */
card: Card, 
/**
 * Which copy, from 1, counted in the order played.
 */
nth: number, 
/**
 * The seat that played that copy, once one has.
 */
by?: Seat, };

/**
 * Which cards the banker may call.
 */
export type Calls = "plain" | "any";

/**
 * A card: its suit and rank (`S3`, `H0`), `jk` for the small joker or `JK` for the big one.
 */
export type Card = string;

/**
 * Cards as people write them: a list, or one string such as `"S3 s10, jk"`.
 *
 * Unlike a single [`Card`], it also reads `♠3`, `3S`, `Ｓ３`, `黑桃3` and `大王`.
 */
export type CardList = Array<string> | string;

/**
 * A line of chat: 1 to 500 characters.
 */
export type ChatText = string;

/**
 * A board that the solver has won.
 */
export type CheckedBoard = { 
/**
 * The tiles, in the order sent, with their kinds.
 */
tiles: Array<Tile>, 
/**
 * How many attempts the grading player made. It sees what a person sees, and uses no power-ups.
 */
plays: number, 
/**
 * How many of them it won.
 */
wins: number, };

/**
 * An answer to a prompt before play. With no cards and nothing else it is a pass, or to `name_trump` a surrender.
 */
export type Choice = { 
/**
 * The cards that are declared or called.
 */
cards: Array<Card>, 
/**
 * For a call: which copy of each card. Without it, a card's first mention is its first copy, and so on.
 */
nth?: Array<number>, 
/**
 * The bid.
 */
points?: number, 
/**
 * The trumps that are named.
 */
trump?: Trump, };

/**
 * The body of `POST /tournaments/{id}/close`, by which the organiser ends a round. Unfinished hands don't count.
 */
export type CloseRound = { 
/**
 * The round's number. Nothing happens to one that is over.
 */
round: number, 
/**
 * Whether to end the tournament with it, which must be the latest round.
 */
last?: boolean, };

/**
 * Why the server refused, apart from the codes of the rules.
 */
export type Code = "bad_message" | "bad_name" | "bad_rules" | "bad_token" | "bad_passphrase" | "bad_recovery_code" | "bad_record" | "no_coach" | "too_large" | "not_found" | "id_reused" | "not_host" | "not_seated" | "seat_taken" | "match_in_play" | "not_away" | "seen_cards" | "asked_enough" | "fixed_seats" | "not_organiser" | "bad_pair_code" | "pair_full" | "tournament_full" | "no_round_left" | "no_entrants" | "round_in_play" | "not_member" | "not_owner" | "group_closed" | "group_full" | "too_many_groups" | "hints_off" | "room_locked" | "room_full" | "room_broken" | "server_full" | "removed" | "too_early" | "bad_puzzle" | "unsolvable" | "undecided" | "rate_limited" | "unavailable";

/**
 * Settings to change. Those left out stay as they are.
 */
export type Configure = { 
/**
 * Naming a game puts every switch back to its preset, before `rules` applies.
 */
game?: Game, 
/**
 * The switches to change.
 */
rules?: Switches, 
/**
 * How quickly the room deals and the AI plays.
 */
pace?: Pace, 
/**
 * The time for each answer; 0 for no clock.
 */
turn_seconds?: number, 
/**
 * Whether `hint` is answered, and `auto` plays more than defaults.
 */
hints?: boolean, 
/**
 * How well the AI plays, in the seats that it has too.
 */
ai_level?: AiLevel, 
/**
 * Whether newcomers are turned away.
 */
locked?: boolean, 
/**
 * Whether a player may ask to take back a play (悔牌).
 */
take_backs?: boolean, 
/**
 * Whether the room is on the server's list while a newcomer could take a seat.
 */
listed?: boolean, };

/**
 * The same, without what would lead a stranger to a tournament.
 */
export type ContestKind = "daily" | "round";

/**
 * What a custom puzzle may be, and how long it is kept.
 */
export type CustomLimits = { 
/**
 * The most tiles.
 */
tiles: number, 
/**
 * The most kinds.
 */
kinds: number, 
/**
 * The greatest width and height, in the units of `x` and `y`.
 */
extent: number, 
/**
 * The solver's time for one request.
 */
solver_ms: number, 
/**
 * The days for which a puzzle is kept, or 0 for no limit.
 */
keep_days: number, 
/**
 * A puzzle goes sooner if there are this many newer custom ones.
 */
keep_newest: number, };

/**
 * One day's puzzles.
 */
export type Daily = { 
/**
 * The day.
 */
date: string, 
/**
 * The time until the next day's puzzles are issued.
 */
next_in_ms: number, 
/**
 * Easiest first.
 */
puzzles: Array<DailyPuzzle>, };

/**
 * A player's one attempt at a day's deals.
 */
export type DailyAttempt = { 
/**
 * The id of its room.
 */
room: string, 
/**
 * Whether both hands are finished.
 */
finished: boolean, 
/**
 * The attackers' total when the player attacked, less theirs when the player banked.
 */
score: number, 
/**
 * The finished hands. Another player's are listed only for a caller who may see the deals.
 */
hands: Array<DuplicateHand>, };

/**
 * Where a day's deals stand.
 */
export type DailyDeal = { 
/**
 * The day, as `YYYY-MM-DD` in the server's time zone.
 */
date: string, 
/**
 * Today, in the same form.
 */
today: string, 
/**
 * The time until today ends, and the next day's deals open.
 */
next_in_ms: number, 
/**
 * The best 100 of those who finished on that day, the best first.
 */
entries: Array<DailyEntry>, 
/**
 * The caller's own entry, if they have one.
 */
own: DailyEntry | null, 
/**
 * How many finished on that day.
 */
total: number, 
/**
 * The caller's attempt, ranked or not, if they have begun it.
 */
attempt?: DailyAttempt, 
/**
 * What the AI made in the player's seat. It is there once the AI has played, for a caller who may see the deals.
 */
ai?: DailyResult, 
/**
 * On how many days in a row, up to today or yesterday, the caller began that day's deals and then finished them.
 */
streak: number, 
/**
 * Their longest such run.
 */
best_streak: number, };

/**
 * A place in a day's ranking.
 */
export type DailyEntry = { 
/**
 * From 1. Equal scores share a rank.
 */
rank: number, 
/**
 * The player's name.
 */
name: Name, 
/**
 * The attackers' total when the player attacked, less theirs when the player banked.
 */
score: number, 
/**
 * The finished hands. Another player's are listed only for a caller who may see the deals.
 */
hands: Array<DuplicateHand>, };

/**
 * A puzzle in a day's list.
 */
export type DailyPuzzle = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its level.
 */
level: PuzzleLevel, 
/**
 * The caller's best, if they have solved it.
 */
result?: PuzzleResult, };

/**
 * The hands that were played in one room of the daily deal.
 */
export type DailyResult = { 
/**
 * The attackers' total when the player attacked, less theirs when the player banked.
 */
score: number, 
/**
 * The finished hands. Another player's are listed only for a caller who may see the deals.
 */
hands: Array<DuplicateHand>, };

/**
 * What one table made of a deal.
 */
export type DealResult = { 
/**
 * The table's number; 0 for the table of four AIs.
 */
table: number, 
/**
 * The id of the hand's record.
 */
record: string, 
/**
 * The attackers' total.
 */
total: number, 
/**
 * The pair that banked.
 */
bankers: DealSide, 
/**
 * The pair that attacked.
 */
attackers: DealSide, };

/**
 * How one pair did on a deal, against those who held the same cards.
 */
export type DealSide = { 
/**
 * Its people. The AI had the other seats.
 */
names: Array<Name>, 
/**
 * 1 for each pair that did worse, and a half for each that did the same.
 */
matchpoints: number, 
/**
 * Their share of the most that there were to win, from 0 to 100. With nobody to compare with, it is 50.
 */
percent: number, 
/**
 * Whether the caller is one of them.
 */
own: boolean, };

/**
 * A puzzle to play. Nothing in it tells a prank from any other deal without power-ups.
 */
export type DealtPuzzle = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its level or, in practice, its layout.
 */
level: PuzzleLevel, 
/**
 * Its day; a practice puzzle has none.
 */
date: string | null, 
/**
 * The tiles.
 */
tiles: Array<Tile>, 
/**
 * Every tile's number once, in the order from which `shuffle` takes kinds.
 */
shuffle_order: Array<number>, 
/**
 * Whether every power-up is refused.
 */
no_power_ups?: boolean, };

/**
 * Cards shown to name the trump suit.
 */
export type Declaration = { 
/**
 * The seat that showed them.
 */
seat: Seat, 
/**
 * Identical cards: one or more level cards, or two or more jokers.
 */
cards: Array<Card>, };

/**
 * A room that plays the same deals as others. It has no host, and only points count in it.
 */
export type Duplicate = { 
/**
 * The table's number in its round, from 1.
 */
table: number, 
/**
 * How many hands it plays.
 */
hands: number, 
/**
 * Its finished hands, in order.
 */
results: Array<DuplicateHand>, } & ({ "kind": "daily", 
/**
 * Its day, as `YYYY-MM-DD`.
 */
date: string, } | { "kind": "round", 
/**
 * The tournament's id.
 */
tournament: string, 
/**
 * The round's number, from 1.
 */
round: number, });

/**
 * What one table made of one deal.
 */
export type DuplicateHand = { 
/**
 * The id of its record.
 */
record: string, 
/**
 * The banker, which the deal fixes.
 */
banker: Seat, 
/**
 * The level, which the deal fixes too.
 */
level: Rank, 
/**
 * The attackers' total.
 */
total: number, 
/**
 * That total if the even seats attacked, and its negative if they banked.
 */
score: number, };

/**
 * What wins the match.
 */
export type End = "reach_K" | "hold_A";

/**
 * The body of every refusal.
 */
export type ErrorBody = { 
/**
 * The refusal.
 */
error: Refusal, };

/**
 * How much of a lead's shape must be followed.
 */
export type Follow = "tractors" | "pairs" | "suit" | "whole_tractors";

/**
 * What an illegal bury or play leads to.
 */
export type Fouls = "refuse" | "forfeit";

/**
 * A preset of the switches.
 */
export type Game = "classic" | "forty" | "tractor" | "friends" | "sandaha";

/**
 * Something that happened in a match, with only the cards that its viewer may see.
 */
export type GameEvent = { "type": "hand_started", hand_no: number, level: Rank, levels: Array<Rank>, banker: Seat | null, first: Seat, redeals: number, scores?: Array<number>, } | { "type": "dealt", seat: Seat, cards?: Array<Card>, } | { "type": "declared", seat: Seat, cards: Array<Card>, } | { "type": "trump_set", trump: Trump, level: Rank, banker: Seat, turned?: Array<Card>, } | { "type": "kitty_taken", seat: Seat, cards?: Array<Card>, } | { "type": "buried", seat: Seat, cards?: Array<Card>, } | { "type": "throw_failed", seat: Seat, cards: Array<Card>, penalty: number, } | { "type": "played", seat: Seat, cards: Array<Card>, } | { "type": "trick_won", seat: Seat, points: number, } | { "type": "foul", seat: Seat, code: string, } | { "type": "hand_scored" } & HandResult | { "type": "match_over", winners: Array<Seat>, } | { "type": "called", seat: Seat, calls: Array<Call>, } | { "type": "call_played", seat: Seat, card: Card, nth: number, } | { "type": "friend_found", seat: Seat, } | { "type": "bid", seat: Seat, points?: number, } | { "type": "bid_won", seat: Seat, points: number, } | { "type": "surrendered", seat: Seat, } | { "type": "passed", seat: Seat, } | { "type": "taken_back", seat: Seat, plays: Array<Play>, };

/**
 * People who compare their results at the daily puzzles.
 */
export type Group = { 
/**
 * Its page is `/g/ID`. Whoever knows the id can join.
 */
id: string, 
/**
 * Its name.
 */
name: Name, 
/**
 * Whether it admits nobody new.
 */
closed: boolean, 
/**
 * How many members it has.
 */
size: number, 
/**
 * In the order of joining; the first is the owner. Only a member is told.
 */
members?: Array<GroupMember>, };

/**
 * A change to a group. What is left out stays.
 */
export type GroupChange = { 
/**
 * 1 to 32 characters.
 */
name?: string, 
/**
 * Whether it is to admit nobody new.
 */
closed?: boolean, };

/**
 * Someone in a group.
 */
export type GroupMember = { 
/**
 * Their id.
 */
player: PlayerId, 
/**
 * Their name.
 */
name: Name, 
/**
 * How many of today's puzzles they have won.
 */
wins: number, };

/**
 * A guest with their secret.
 */
export type Guest = { 
/**
 * Their public id.
 */
id: PlayerId, 
/**
 * Their name.
 */
name: Name, 
/**
 * Whoever has this is the guest.
 */
token: string, };

/**
 * A finished hand with every card showing. It names no room and holds no chat, so it is safe to share.
 */
export type HandRecord = { 
/**
 * The version of this format.
 */
format: number, 
/**
 * The game.
 */
game: Game, 
/**
 * Every switch.
 */
rules: Rules, 
/**
 * Who had each seat when the hand ended.
 */
names: Array<Name>, 
/**
 * The hand from `hand_started` on.
 */
events: Array<GameEvent>, 
/**
 * If it is from a daily deal or a round of a tournament. Only points count then, and no level rises.
 */
duplicate?: ContestKind, 
/**
 * The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
 */
day?: string, };

/**
 * A finished hand, as everyone is told it.
 */
export type HandResult = { 
/**
 * The attackers' points before the kitty.
 */
points: number, 
/**
 * The buried cards.
 */
kitty: Array<Card>, 
/**
 * The points in them.
 */
kitty_points: number, 
/**
 * What those were multiplied by; 0 if the attackers didn't get them.
 */
multiplier: number, 
/**
 * The attackers' total.
 */
total: number, 
/**
 * Whether the bankers held.
 */
held: boolean, 
/**
 * The banker's side at the end. It is missing from a hand that an earlier version scored, where it is the banker
 * and the seat opposite.
 */
bankers?: Array<Seat>, 
/**
 * How many levels the winning side rose; in `friends`, the most that any seat did.
 */
rise: number, 
/**
 * In `friends`: how many levels each seat rose.
 */
rises?: Array<number>, 
/**
 * Each seat's level afterwards.
 */
levels: Array<Rank>, 
/**
 * Who banks the next hand; in `sandaha`, who speaks first in it.
 */
next_banker: Seat, 
/**
 * The seat whose foul ended the hand, under `fouls: forfeit`.
 */
forfeited_by?: Seat, 
/**
 * The id of the hand's record.
 */
record: string, 
/**
 * The seats whose level dropped under `hook`.
 */
hooked?: Array<Seat>, 
/**
 * In `sandaha`: the total that the attackers needed.
 */
bid?: number, 
/**
 * In `sandaha`: how the hand went.
 */
outcome?: Outcome, 
/**
 * In `sandaha`: what the bid multiplied the gains by.
 */
stake?: number, 
/**
 * In `sandaha`: what each seat gained.
 */
gains?: Array<number>, 
/**
 * In `sandaha`: each seat's score afterwards.
 */
scores?: Array<number>, 
/**
 * In `sandaha`: whether the banker gave up before naming trumps (投降).
 */
surrendered?: boolean, };

/**
 * A count of hands.
 */
export type HandTally = { 
/**
 * How many the caller played.
 */
played: number, 
/**
 * How many of them the caller's side won.
 */
won: number, };

/**
 * The first message on a socket.
 */
export type Hello = { 
/**
 * The secret of a known player.
 */
token?: string, 
/**
 * Without a token, the name of a new guest.
 */
name?: string, 
/**
 * Whether a program is playing.
 */
bot?: boolean, 
/**
 * The last `seq` seen, to be told what happened since.
 */
since?: number, };

/**
 * Which levels the bankers drop from, when the attackers take the bank and win the last trick with a level card.
 */
export type Hook = "none" | "jack" | "jack_queen";

/**
 * What the kitty's points are multiplied by when the attackers win the last trick (抠底).
 */
export type Kitty = "face" | "double" | "per_card" | "power" | "ruffed";

/**
 * The trick that was finished last.
 */
export type LastTrick = { 
/**
 * The plays, from the lead on.
 */
plays: Array<Play>, 
/**
 * Who won it.
 */
winner: Seat, 
/**
 * The points in it.
 */
points: number, };

/**
 * The ranked results of a puzzle: fewest power-ups first, then fewest attempts, and then the shortest time.
 */
export type Leaderboard = { 
/**
 * The best 50.
 */
entries: Array<Standing>, 
/**
 * The caller's, wherever it ranks.
 */
own: Standing | null, 
/**
 * How many there are in all.
 */
total: number, 
/**
 * Whether its day had results before attempts were counted, so that every time runs from a first start.
 */
from_first_start?: boolean, };

/**
 * A player's ranked play at one level.
 */
export type LevelStats = { 
/**
 * The level.
 */
level: PuzzleLevel, 
/**
 * How many they started.
 */
played: number, 
/**
 * How many they solved.
 */
solved: number, 
/**
 * How many of those with no power-up.
 */
clean: number, 
/**
 * Their shortest time.
 */
best_ms: number | null, };

/**
 * Who played the hand or the match that has just finished, and by which rules. Later changes of seats and settings
 * leave it as it is.
 */
export type Lineup = { 
/**
 * The game.
 */
game: Game, 
/**
 * Every switch.
 */
rules: Rules, 
/**
 * Who had each seat.
 */
seats: Array<Occupant>, 
/**
 * Whether the host called the match off.
 */
called_off: boolean, };

/**
 * A room that its host has listed.
 */
export type ListedRoom = { 
/**
 * The name of its host, if it has one.
 */
host_name?: Name, 
/**
 * The room's id, in lower case.
 */
id: string, 
/**
 * The page to send to friends.
 */
url: string, 
/**
 * The game.
 */
game: Game, 
/**
 * How quickly the room deals and the AI plays.
 */
pace: Pace, 
/**
 * How many seats the table has.
 */
seats: number, 
/**
 * How many of them are free, which is at least one.
 */
free_seats: number, 
/**
 * How many of them people and bots have. The AI has the rest.
 */
players: number, };

/**
 * The listed rooms in which a seat is free.
 */
export type ListedRooms = { 
/**
 * Up to 50. Those with players come first, and among them those with the fewest free seats.
 */
rooms: Array<ListedRoom>, };

/**
 * Who pays for a mistake, and in what.
 */
export type Loser = "attackers" | "bankers" | "own_side" | "own_score";

/**
 * Where a match stands.
 */
export type MatchSummary = { 
/**
 * The match's id, which is random.
 */
id: string, 
/**
 * The game.
 */
game: Game, 
/**
 * The day of `played_at`: `YYYY-MM-DD` in the server's time zone.
 */
date: string, 
/**
 * When its latest hand was finished, or else when it began, such as `2026-02-17T12:30:00Z`.
 */
played_at: string, 
/**
 * Who has each seat, or had it at the end.
 */
names: Array<Name>, 
/**
 * How many hands are finished.
 */
hands_played: number, 
/**
 * Each seat's level.
 */
levels: Array<Rank>, 
/**
 * The seats that won, once it is over; empty for a draw.
 */
winners?: Array<Seat>, 
/**
 * Whether the host called it off, which leaves `winners` empty too.
 */
called_off?: boolean, 
/**
 * In `sandaha`: each seat's score.
 */
scores?: Array<number>, 
/**
 * If it is a daily deal or a round of a tournament. Only points count then, so it has no winners.
 */
duplicate?: ContestKind, 
/**
 * The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
 */
day?: string, };

/**
 * A refusal that names a move.
 */
export type MoveRefusal = { 
/**
 * Its place in the list, from 0.
 */
move: number, 
/**
 * A stable name for the cause.
 */
code: string, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, };

/**
 * A player's name: 1 to 32 characters on one line. It identifies nobody.
 */
export type Name = string;

/**
 * The body of `POST /tournaments/{id}/cover`, by which the organiser puts the AI in for someone else.
 */
export type NewCover = { 
/**
 * Who has gone. The AI plays for them until they come back, in later rounds too.
 */
player: PlayerId, };

/**
 * Asks for the caller's room for a day's deals.
 */
export type NewDailyAttempt = { 
/**
 * How quickly the room deals and the AI plays; `normal` if left out. Only the first call sets it.
 */
pace?: Pace, 
/**
 * A day of the past year, as `YYYY-MM-DD`; today if left out. An earlier day is unranked.
 */
date?: string, 
/**
 * The server's passphrase, if it has one and the caller has never had a seat.
 */
passphrase?: string, };

/**
 * The body of `POST /tournaments/{id}/entries`, which enters the caller from the next round on. Someone who has
 * withdrawn enters again by it, and someone who has entered takes a partner.
 */
export type NewEntry = { 
/**
 * The partner's code, in any case or spacing, or a link that has it after `pair=`.
 */
pair?: string, };

/**
 * Asks for a review of a hand that was saved in a file.
 */
export type NewFileReview = { 
/**
 * Whose decisions to review.
 */
seat: Seat, 
/**
 * The hand. The judge goes through it first.
 */
record: HandRecord, };

/**
 * Asks for a tryout of a hand that was saved in a file.
 */
export type NewFileTryout = { 
/**
 * The hand. The judge goes through it first.
 */
record: HandRecord, 
/**
 * The caller's seat. The AI gets all others.
 */
seat: Seat, 
/**
 * Play begins just before this place in the record's `events`, from 0.
 */
event: number, 
/**
 * How quickly the room deals and the AI plays; `normal` if left out.
 */
pace?: Pace, 
/**
 * How well the AI plays; `hard` if left out.
 */
ai_level?: AiLevel, 
/**
 * The server's passphrase, if it has one.
 */
passphrase?: string, };

/**
 * A group to make.
 */
export type NewGroup = { 
/**
 * 1 to 32 characters.
 */
name: string, 
/**
 * The server's passphrase, if it has one.
 */
passphrase?: string, };

/**
 * A name for a new guest, or a new name for a known one.
 */
export type NewName = { 
/**
 * The name as it was typed.
 */
name: string, };

/**
 * A practice puzzle to deal.
 */
export type NewPractice = { 
/**
 * The layout.
 */
layout: PuzzleLevel, 
/**
 * How many kinds of tile; the layout's usual number if left out.
 */
kinds?: number, 
/**
 * Whether the deal is to be unsolvable. A prank has no power-ups.
 */
prank?: boolean, 
/**
 * Whether a deal that is no prank is to have no power-ups either.
 */
no_power_ups?: boolean, };

/**
 * Asks for a recovery code, which takes the place of any earlier one.
 */
export type NewRecoveryCode = { 
/**
 * Whether every token of the guest's, but for the caller's, is to stop working.
 */
sign_out_others?: boolean, };

/**
 * Asks for a review of a hand that the server has.
 */
export type NewReview = { 
/**
 * Whose decisions to review.
 */
seat: Seat, };

/**
 * A room to create.
 */
export type NewRoom = { 
/**
 * The game.
 */
game: Game, 
/**
 * Changes to its preset.
 */
rules?: Switches, 
/**
 * How quickly the room deals and the AI plays; `normal` if left out.
 */
pace?: Pace, 
/**
 * The time for each answer; no clock if 0 or left out.
 */
turn_seconds?: number, 
/**
 * Whether there are hints; on if left out.
 */
hints?: boolean, 
/**
 * How well the AI plays; `hard` if left out.
 */
ai_level?: AiLevel, 
/**
 * Whether a player may ask to take back a play; off if left out.
 */
take_backs?: boolean, 
/**
 * Whether the room is on the server's list while a newcomer could take a seat; off if left out.
 */
listed?: boolean, 
/**
 * The server's passphrase, if it has one.
 */
passphrase?: string, };

/**
 * The body of `POST /tournaments`, which makes the caller the organiser.
 */
export type NewTournament = { 
/**
 * 1 to 60 characters.
 */
name: string, 
/**
 * A game of four seats in fixed teams: `classic`, `forty` or `tractor`.
 */
game: Game, 
/**
 * Changes to its preset. Each deal fixes its banker and level, so `first_banker`, `start_level` and `max_hands`
 * are ignored, and `redeal` becomes `turn_kitty`.
 */
rules?: Switches, 
/**
 * How many rounds there are: 1 to 20.
 */
rounds: number, 
/**
 * How many hands a round has: 1 to 16.
 */
hands: number, 
/**
 * How quickly the tables deal and the AI plays; `normal` if left out.
 */
pace?: Pace, 
/**
 * The server's passphrase, if it has one.
 */
passphrase?: string, };

/**
 * Asks for a tryout of a hand that the server has.
 */
export type NewTryout = { 
/**
 * The caller's seat. The AI gets all others.
 */
seat: Seat, 
/**
 * Play begins just before this place in the record's `events`, from 0.
 */
event: number, 
/**
 * How quickly the room deals and the AI plays; `normal` if left out.
 */
pace?: Pace, 
/**
 * How well the AI plays; `hard` if left out.
 */
ai_level?: AiLevel, 
/**
 * The server's passphrase, if it has one.
 */
passphrase?: string, };

/**
 * What decides trumps when nobody declares.
 */
export type NoDeclaration = "random_suit" | "turn_kitty" | "no_trump" | "redeal";

/**
 * Someone in a seat, or watching.
 */
export type Occupant = { 
/**
 * Their id. An AI has one too, which the host can `remove`.
 */
player: PlayerId, 
/**
 * Their name.
 */
name: Name, 
/**
 * A person, a bot or the AI.
 */
kind: PlayerKind, 
/**
 * Whether they have a socket open. The AI always has.
 */
connected: boolean, 
/**
 * Whether the AI is playing for them (托管).
 */
auto: boolean, 
/**
 * How well it plays, for the AI.
 */
level?: AiLevel, 
/**
 * While they are away: the time until another player may switch `auto` on for them, or the host give their
 * seat away.
 */
cover_in_ms?: number, 
/**
 * For a spectator: the seat that the host gave away while they were absent.
 */
lost_seat?: Seat, };

/**
 * The board in a file.
 */
export type OpenedMap = { 
/**
 * The tiles.
 */
tiles: Array<Tile>, 
/**
 * How many kinds are to be dealt, if the map leaves that to chance. Every tile then has kind 0.
 */
kinds: number | null, };

/**
 * Any other decision that the coach would have made otherwise.
 */
export type OpeningRemark = { 
/**
 * The place in the record's `events` of the `declared`, `passed`, `bid`, `trump_set`, `surrendered` or `called`.
 * A seat that could have declared when the deal ended has passed at its `trump_set`.
 */
event: number, 
/**
 * What the seat was asked: `declare`, `bid`, `name_trump` or `call`.
 */
ask: Ask, 
/**
 * What it answered.
 */
chosen: Choice, 
/**
 * What the coach would have answered.
 */
better: Choice, 
/**
 * About how much that gains, as in a `Remark`.
 */
points: number, 
/**
 * Why the coach's answer is better.
 */
reason: Reason, 
/**
 * Who loses the `points`.
 */
loser: Loser, };

/**
 * How the attackers' total compares with the bid.
 */
export type Outcome = "big_sweep" | "small_sweep" | "hold" | "fall" | "small_collapse" | "big_collapse";

/**
 * What happens when the banker or a friend plays a called card.
 */
export type OwnCall = "spent" | "skipped";

/**
 * What only an entrant is told.
 */
export type OwnEntry = { 
/**
 * The code with which a partner enters.
 */
pair: string, 
/**
 * Whether someone may still enter with that code. They take the place of a partner who was drawn or has withdrawn.
 */
pair_open: boolean, 
/**
 * Their partner for the next round, chosen or drawn, if they have one yet.
 */
partner: Name | null, 
/**
 * Whether they play no further round.
 */
withdrawn: boolean, 
/**
 * The number of their table in the latest round, if they have a seat in it.
 */
table: number | null, };

/**
 * The groups that the caller is in.
 */
export type OwnGroups = { 
/**
 * By name.
 */
groups: Array<Group>, };

/**
 * A match in which the caller has had a seat.
 */
export type OwnMatch = { 
/**
 * The seat that they had last.
 */
seat: Seat, 
/**
 * The id of its room.
 */
room: string, 
/**
 * Whether they left that seat before the end. `names` has them in it all the same.
 */
left?: boolean, 
/**
 * The match's id, which is random.
 */
id: string, 
/**
 * The game.
 */
game: Game, 
/**
 * The day of `played_at`: `YYYY-MM-DD` in the server's time zone.
 */
date: string, 
/**
 * When its latest hand was finished, or else when it began, such as `2026-02-17T12:30:00Z`.
 */
played_at: string, 
/**
 * Who has each seat, or had it at the end.
 */
names: Array<Name>, 
/**
 * How many hands are finished.
 */
hands_played: number, 
/**
 * Each seat's level.
 */
levels: Array<Rank>, 
/**
 * The seats that won, once it is over; empty for a draw.
 */
winners?: Array<Seat>, 
/**
 * Whether the host called it off, which leaves `winners` empty too.
 */
called_off?: boolean, 
/**
 * In `sandaha`: each seat's score.
 */
scores?: Array<number>, 
/**
 * If it is a daily deal or a round of a tournament. Only points count then, so it has no winners.
 */
duplicate?: ContestKind, 
/**
 * The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
 */
day?: string, };

/**
 * The caller's matches, the latest first.
 */
export type OwnMatches = { 
/**
 * Up to 30 of those that go on with the caller in a seat.
 */
playing: Array<OwnMatch>, 
/**
 * Up to 30 of those that are over, or that the caller left.
 */
past: Array<OwnMatch>, 
/**
 * Whether the next page has more of any of these.
 */
more: boolean, 
/**
 * Up to 30 of the rooms that the caller made, and in which they neither play now nor have a match with a finished
 * hand. Tryouts, daily deals and a tournament's tables are left out.
 */
rooms: Array<OwnRoom>, };

/**
 * A room that the caller made.
 */
export type OwnRoom = { 
/**
 * The room's id.
 */
id: string, 
/**
 * When it was made, such as `2026-02-17T12:30:00Z`.
 */
created_at: string, 
/**
 * Its latest match, once one has started.
 */
latest?: MatchSummary, };

/**
 * A tournament that the caller made or entered.
 */
export type OwnTournament = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * The day on which it was made, as `YYYY-MM-DD` in the server's time zone.
 */
date: string, 
/**
 * How far it has come.
 */
state: TournamentState, 
/**
 * The latest round that has started; 0 before the first.
 */
round: number, 
/**
 * How many rounds it has.
 */
rounds: number, 
/**
 * Whether the caller is the organiser.
 */
organiser: boolean, };

/**
 * The answer to `GET /players/me/tournaments`.
 */
export type OwnTournaments = { 
/**
 * The latest 100 that the caller made or entered, the latest first.
 */
tournaments: Array<OwnTournament>, };

/**
 * How quickly a room deals and its AI plays.
 */
export type Pace = "normal" | "brisk" | "lockstep" | "slow";

/**
 * The answer to `POST /tournaments/{id}/entries`.
 */
export type PairCode = { 
/**
 * Six capitals and digits, with which a partner enters.
 */
pair: string, };

/**
 * The hands with one person or bot on the caller's side.
 */
export type PartnerTally = { 
/**
 * Their present name.
 */
name: Name, 
/**
 * How many the caller played.
 */
played: number, 
/**
 * How many of them the caller's side won.
 */
won: number, };

/**
 * How far a match has come.
 */
export type Phase = "lobby" | "dealing" | "burying" | "playing" | "scored" | "finished" | "calling" | "bidding" | "naming";

/**
 * A quick phrase, which each reader's client can show in their own language.
 */
export type Phrase = "hello" | "well_played" | "thanks" | "sorry" | "one_moment" | "bad_cards" | "good_game" | "one_more";

/**
 * One seat's cards in a trick.
 */
export type Play = { 
/**
 * Who played.
 */
seat: Seat, 
/**
 * What stood.
 */
cards: Array<Card>, 
/**
 * The whole throw, if this lead is what a failed one left.
 */
attempted?: Array<Card>, };

/**
 * A player, as everyone knows them.
 */
export type Player = { 
/**
 * Their id.
 */
id: PlayerId, 
/**
 * Their name.
 */
name: Name, };

/**
 * A player's public id. Knowing it gives no power: only the token does.
 */
export type PlayerId = string;

/**
 * What plays a seat.
 */
export type PlayerKind = "human" | "bot" | "ai";

/**
 * How the caller's latest hands went, in all games together.
 */
export type PlayerRecord = { 
/**
 * How many hands are counted, which is at most 1,000.
 */
hands: number, 
/**
 * Whether there are earlier hands, which aren't counted.
 */
more: boolean, 
/**
 * The hands in which the caller was the banker.
 */
banker: HandTally, 
/**
 * Those in which they were the banker's partner or friend.
 */
with_banker: HandTally, 
/**
 * Those in which they were an attacker.
 */
attacker: HandTally, 
/**
 * Up to 50 partners, those with the most hands first.
 */
partners: Array<PartnerTally>, 
/**
 * The hands with the AI on their side.
 */
with_ai: HandTally, };

/**
 * One player's wins, added up.
 */
export type PlayerTotal = { 
/**
 * From 1. Equals share a rank.
 */
rank: number, 
/**
 * The player's name.
 */
name: Name, 
/**
 * How many daily puzzles they won with a ranked result.
 */
wins: number, 
/**
 * The power-ups that those wins used.
 */
power_ups: number, 
/**
 * The attempts that those wins took.
 */
attempts: number, 
/**
 * Whether this is the caller.
 */
own: boolean, };

/**
 * A help that can be used once in an attempt.
 */
export type PowerUp = "undo" | "move_out" | "shuffle" | "revive";

/**
 * What a seat is being asked for.
 */
export type Prompt = { 
/**
 * Names this prompt until it is settled. No later prompt in the room has the same number.
 */
turn: number, 
/**
 * The command that answers it.
 */
ask: Ask, 
/**
 * Legal answers. A pass is the empty one.
 */
options: Array<Array<Card>>, 
/**
 * Whether `options` has every legal answer.
 */
complete: boolean, 
/**
 * An answer that is always legal.
 */
default: Array<Card>, 
/**
 * The time to answer in, if a clock runs.
 */
ms_left?: number, 
/**
 * For `bid`: every legal number, from the highest down. The default is to pass.
 */
bids?: Array<number>, 
/**
 * For `name_trump`: the trump suit that the default names.
 */
trump?: Trump, };

/**
 * A player's clock on a puzzle, which the first `start` began.
 */
export type PuzzleClock = { 
/**
 * Whether it began on the puzzle's own day, so that a solution counts for the leaderboard and the streak.
 */
ranked: boolean, 
/**
 * How long it has run.
 */
ms: number, 
/**
 * The caller's best, if they have solved it.
 */
result?: PuzzleResult, };

/**
 * One of a day's puzzles, and the layout that it is dealt on.
 */
export type PuzzleLevel = "warmup" | "pyramid" | "flock";

/**
 * Where a puzzle is.
 */
export type PuzzleLink = { 
/**
 * Its id.
 */
id: string, 
/**
 * The page to send to a friend.
 */
url: string, };

/**
 * Where a player stands on a puzzle.
 */
export type PuzzleProgress = { 
/**
 * Whether a win would count for the leaderboard and the streak.
 */
ranked: boolean, 
/**
 * Whether a win would be timed from their first start, as on the days before attempts were counted.
 */
from_first_start?: boolean, 
/**
 * Whether the day has been over for so long that a win would rank without its attempts.
 */
late?: boolean, 
/**
 * How many attempts they have begun.
 */
attempts: number, 
/**
 * The time of the attempt just reported. With `from_first_start`, the time since that start, if there was one.
 */
ms?: number, 
/**
 * Their best, if they have solved it.
 */
result?: PuzzleResult, };

/**
 * A player's best solution: the first with their fewest power-ups.
 */
export type PuzzleResult = { 
/**
 * How many power-ups it used.
 */
power_ups: number, 
/**
 * How many attempts they had begun by then, if those were counted.
 */
attempts?: number, 
/**
 * The winning attempt's time. If it named no attempt, or its day is timed so, the time since their first start.
 */
ms: number, 
/**
 * Whether it counts for the leaderboard and the streak.
 */
ranked: boolean, };

/**
 * A player's record on the daily puzzles.
 */
export type PuzzleStats = { 
/**
 * The days in a row, up to today or yesterday, with a ranked solution of any level.
 */
streak: number, 
/**
 * The longest such run.
 */
best_streak: number, 
/**
 * Their ranked play at each level.
 */
levels: Array<LevelStats>, 
/**
 * The ids of the puzzles in the archive, and of today, that they have solved, ranked or not.
 */
solved: Array<string>, };

/**
 * How many people played a daily puzzle on its day.
 */
export type PuzzleTurnout = { 
/**
 * The puzzle's id.
 */
id: string, 
/**
 * How many began it.
 */
tried: number, 
/**
 * How many of those won.
 */
passed: number, };

/**
 * A rank from two to ace; the ten is written `0`. A team's level (级) is a rank too.
 */
export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "0" | "J" | "Q" | "K" | "A";

/**
 * One fact that the AI's search found. A `percent` is a share of the deals that agree with all that the seat has seen.
 *
 * It is about the AI's choice, unless it says otherwise. Only the coach, which has a player's choice to compare with,
 * gives an `instead`: the same figure after that choice.
 */
export type Reason = { "kind": "only_play" } | { "kind": "throw_fails", percent: number, } | { "kind": "ruffed", seat: Seat, suit: Suit, shown: boolean, percent: number, } | { "kind": "partner_ruffs", seat: Seat, suit: Suit, shown: boolean, percent: number, } | { "kind": "wins_trick", percent: number, instead?: number, } | { "kind": "adds_points", percent: number, points: number, instead?: number, } | { "kind": "saves_points", percent: number, points: number, instead?: number, } | { "kind": "gives_up_lead", percent: number, } | { "kind": "draws_trumps", held: number, unseen: number, } | { "kind": "last_trick", percent: number, instead: number, attacks?: boolean, } | { "kind": "keeps", cards: Array<Card>, } | { "kind": "buries", points: number, emptied: Array<Suit>, shortened: Array<Suit>, } | { "kind": "empties_suit", suit: Suit, } | { "kind": "kitty_at_risk", points: number, percent: number, } | { "kind": "trumps", trump: Trump, count: number, percent?: number, instead?: number, } | { "kind": "holds_bid", bid: number, percent: number, instead_bid?: number, instead?: number, stake?: number, } | { "kind": "finds_friends", percent: number, instead?: number, } | { "kind": "wins_hand", percent: number, instead: number, };

/**
 * A recovery code. Whoever has it can become its guest.
 */
export type RecoveryCode = { 
/**
 * 20 letters and digits. Letter case, spaces and dashes are ignored.
 */
code: string, };

/**
 * Whether a guest has a recovery code. The server keeps only its hash, so it can't show it again.
 */
export type RecoveryStatus = { 
/**
 * Whether there is one.
 */
exists: boolean, };

/**
 * A refusal.
 */
export type Refusal = { 
/**
 * A stable name for the cause.
 */
code: string, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, };

/**
 * A bury or a play that the coach would have made otherwise, knowing only what the seat knew.
 */
export type Remark = { 
/**
 * The place in the record's `events`, from 0, of the `buried`, `played` or `throw_failed`.
 */
event: number, 
/**
 * What the seat chose; for a throw that failed, the whole attempt.
 */
chosen: Array<Card>, 
/**
 * What the coach would have chosen.
 */
better: Array<Card>, 
/**
 * About how many points that gains the seat's side, on average over the deals that it couldn't tell apart.
 * With the `loser` `own_score`, it counts the seat's score instead.
 */
points: number, 
/**
 * Why the coach's choice is better.
 */
reason: Reason, 
/**
 * Who loses the `points`.
 */
loser: Loser, };

/**
 * A command with the `id` that its answer will carry.
 */
export type Request = { 
/**
 * Any string of up to 64 bytes. A command that is sent again under the same id has no second effect.
 */
id?: string, } & ({ "type": "hello" } & Hello | { "type": "sit", seat?: Seat, } | { "type": "stand" } | { "type": "declare", cards: CardList, turn?: number, } | { "type": "bid", points?: number, turn?: number, } | { "type": "name_trump", trump?: Trump, turn?: number, } | { "type": "surrender", turn?: number, } | { "type": "bury", cards: CardList, turn?: number, } | { "type": "call", cards: CardList, nth?: Array<number>, turn?: number, } | { "type": "play", cards: CardList, turn?: number, } | { "type": "ready", turn?: number, } | { "type": "default", fault?: string, turn?: number, } | { "type": "check", cards: CardList, } | { "type": "hint" } | { "type": "take_back" } | { "type": "answer_take_back", agree: boolean, } | { "type": "auto", on: boolean, seat?: Seat, } | { "type": "chat", text: string, } | { "type": "say", phrase: Phrase, } | { "type": "nudge", seat: Seat, } | { "type": "request_seat", on: boolean, } | { "type": "take_turns", seat?: Seat, } | { "type": "answer_turns", player: PlayerId, agree: boolean, } | { "type": "watch", seat?: Seat, } | { "type": "answer_watch", player: PlayerId, agree: boolean, } | { "type": "request_slow_pace" } | { "type": "swap_seats", seats: [Seat, Seat], } | { "type": "ping" } | { "type": "start" } | { "type": "add_ai", seat?: Seat, level?: AiLevel, } | { "type": "shuffle_seats" } | { "type": "configure" } & Configure | { "type": "give", seat: Seat, player: PlayerId, } | { "type": "give_host", player: PlayerId, } | { "type": "end_match" } | { "type": "decline_seat", player: PlayerId, } | { "type": "decline_slow_pace" } | { "type": "remove", player: PlayerId, });

/**
 * A review, or how far it has come. Send the same request again to follow it.
 */
export type Review = { 
/**
 * How many reviews come before it in the queue.
 */
ahead: number, 
/**
 * How many of the seat's buries and plays have been weighed.
 */
weighed: number, 
/**
 * How many buries and plays the seat made.
 */
decisions: number, 
/**
 * Once it is finished: the few buries and plays that cost most, in the order of play. It may be empty.
 */
remarks?: Array<Remark>, 
/**
 * Once it is finished: the same for declarations, retakes, bids, the naming of trumps and calls.
 */
opening_remarks?: Array<OpeningRemark>, };

/**
 * The seats of a table, from three to eight. Play goes 0, 1, 2 and so on, and round.
 *
 * It is written as the number of seats.
 */
export type Ring = number;

/**
 * Something that happened in the room and is no part of a hand's record.
 */
export type RoomEvent = { "type": "chat", 
/**
 * Their id. A spectator's line from an older server has none.
 */
player?: PlayerId, name: Name, seat?: Seat, text: ChatText, phrase?: Phrase, } | { "type": "nudged", seat: Seat, by: Seat, } | { "type": "take_back_declined", seat: Seat, by?: Seat, };

/**
 * A room as everyone in it sees it.
 */
export type RoomInfo = { 
/**
 * The host.
 */
host: PlayerId | null, 
/**
 * While `host` only stands in: the host who gets the role back on returning.
 */
absent_host?: PlayerId, 
/**
 * Who has each seat.
 */
seats: Array<Occupant | null>, 
/**
 * Who is connected without a seat.
 */
spectators: Array<Occupant>, 
/**
 * Whether play has stopped because moves can't be saved. It goes on by itself when they can.
 */
paused: boolean, 
/**
 * Whether the room was left for long, so that no card is dealt and no clock runs until each absent
 * player is back or on `auto`.
 */
on_hold: boolean, 
/**
 * The spectators who are asking the host for a seat.
 */
seat_requests?: Array<PlayerId>, 
/**
 * Who takes turns in a seat, or has asked to.
 */
turns?: Array<Turns>, 
/**
 * Who looks over a player's shoulder, or has asked to.
 */
watches?: Array<Watch>, 
/**
 * The seated player who is asking the host for the slow pace.
 */
slow_request?: PlayerId, 
/**
 * The id of the match in play, or of the one that finished last, under which its score sheet is served.
 */
match_id?: string, 
/**
 * While the phase is `scored` or `finished`: who played.
 */
lineup?: Lineup, 
/**
 * The players who have just deleted their data. A client takes their names off the chat that it holds.
 */
deleted?: Array<PlayerId>, 
/**
 * If the room plays a recorded hand on from some moment: which, and how that hand ended.
 */
tryout?: Tryout, 
/**
 * If the room plays a daily deal or a round of a tournament: which, and its results so far.
 */
duplicate?: Duplicate, 
/**
 * The game that `rules` started from.
 */
game: Game, 
/**
 * Every switch.
 */
rules: Rules, 
/**
 * How quickly the room deals and the AI plays.
 */
pace: Pace, 
/**
 * The time for each answer; 0 for no clock.
 */
turn_seconds: number, 
/**
 * Whether `hint` is answered, and `auto` plays more than defaults.
 */
hints: boolean, 
/**
 * How well the AI plays in a seat that it is given, unless `add_ai` names a level.
 */
ai_level: AiLevel, 
/**
 * Whether newcomers are turned away.
 */
locked: boolean, 
/**
 * Whether a player may ask to take back a play (悔牌).
 */
take_backs: boolean, 
/**
 * Whether the room is on the server's list while a newcomer could take a seat.
 */
listed: boolean, };

/**
 * Where a room is.
 */
export type RoomLink = { 
/**
 * The room's id, in lower case.
 */
id: string, 
/**
 * The page to send to friends.
 */
url: string, };

/**
 * What every table made of one deal.
 */
export type RoundDeal = { 
/**
 * The banker's seat at every table.
 */
banker: Seat, 
/**
 * The level at every table.
 */
level: Rank, 
/**
 * The tables that have finished it, in the order of their numbers.
 */
results: Array<DealResult>, };

/**
 * The answer to `GET /tournaments/{id}/deals?round=N`. Until the round is over, it is `too_early` for all but those who
 * have finished it and an organiser who isn't playing.
 */
export type RoundDeals = { 
/**
 * The round's number.
 */
round: number, 
/**
 * Whether a table or the AI has yet to play, so that the matchpoints may change.
 */
provisional: boolean, 
/**
 * Its deals, in order.
 */
deals: Array<RoundDeal>, };

/**
 * What competing plays compare.
 */
export type Ruff = "largest_part" | "highest_card";

/**
 * The value of every switch. Make one with [`Rules::of`] and [`Rules::with`].
 */
export type Rules = { 
/**
 * The number of seats: 4, 6 or 8 in `tractor`, 4 to 8 in `friends`, 3 or 4 in `sandaha`, and otherwise 4.
 */
seats: Ring, 
/**
 * 1 in `classic` and `forty`, and 2 in `sandaha`. In the others it is 2 to 4, and changing `seats` alone makes it
 * half of them.
 */
decks: number, 
/**
 * Who plays with the banker. It is set by the game.
 */
teams: Teams, 
/**
 * Whether a lead may have several parts.
 */
throws: boolean, 
/**
 * How far a team rises.
 */
scoring: Scoring, 
/**
 * The kitty's multiplier.
 */
kitty: Kitty, 
/**
 * What decides trumps when nobody declares.
 */
no_declaration: NoDeclaration, 
/**
 * What wins the match.
 */
end: End, 
/**
 * How much of a lead's shape must be followed.
 */
follow: Follow, 
/**
 * What competing plays compare.
 */
ruff: Ruff, 
/**
 * What a failed throw costs.
 */
throw_penalty: ThrowPenalty, 
/**
 * Ranks that a team can't skip, and leaves only by holding there (必打).
 */
must_play: Array<Rank>, 
/**
 * The level at which the match begins.
 */
start_level: StartLevel, 
/**
 * Who banks the first hand; with none, the final declarer does.
 */
first_banker: Seat | null, 
/**
 * The number of hands after which the highest level or score wins.
 */
max_hands: number | null, 
/**
 * What an illegal bury or play leads to.
 */
fouls: Fouls, 
/**
 * Whether a set is safe from a narrower lead, so that a pair never forces a seat to break a triple.
 */
keep_sets: boolean, 
/**
 * Which cards the banker may call.
 */
calls: Calls, 
/**
 * What happens when the banker or a friend plays a called card.
 */
own_call: OwnCall, 
/**
 * The ranks that the pack lacks: in `sandaha`, threes and fours, and perhaps sixes.
 */
without: Array<Rank>, 
/**
 * Whether twos are always trumps (常主).
 */
twos: boolean, 
/**
 * Whether a stronger declaration after the bury takes the kitty and changes trumps (炒地皮).
 */
retake: boolean, 
/**
 * Which levels the bankers can drop from.
 */
hook: Hook, 
/**
 * Which suits may be thrown.
 */
throw_suits: ThrowSuits, 
/**
 * Whether a low bid raises what a hand is worth.
 */
stakes: Stakes, 
/**
 * Whether the banker's wins count twice (双进单出).
 */
banker_wins_double: boolean, };

/**
 * A finished hand on a score sheet.
 */
export type ScoreLine = { 
/**
 * The id of its record.
 */
record: string, 
/**
 * Its number, from 1.
 */
hand_no: number, 
/**
 * The level that it was played at.
 */
level: Rank, 
/**
 * The trump suit.
 */
trump: Trump | null, 
/**
 * The banker.
 */
banker: Seat | null, 
/**
 * The banker's side at the end.
 */
bankers: Array<Seat>, 
/**
 * The attackers' total.
 */
total: number, 
/**
 * Whether the bankers held.
 */
held: boolean, 
/**
 * Each seat's level afterwards.
 */
levels: Array<Rank>, 
/**
 * Who had each seat when it was finished.
 */
names: Array<Name>, 
/**
 * What failed throws added to `total`, or took from it.
 */
penalty: number, 
/**
 * The seats whose level dropped under `hook`.
 */
hooked?: Array<Seat>, 
/**
 * In `sandaha`: the total that the attackers needed.
 */
bid?: number, 
/**
 * In `sandaha`: how the hand went.
 */
outcome?: Outcome, 
/**
 * In `sandaha`: what each seat gained.
 */
gains?: Array<number>, 
/**
 * In `sandaha`: each seat's score afterwards.
 */
scores?: Array<number>, 
/**
 * In `sandaha`: whether the banker surrendered.
 */
surrendered?: boolean, };

/**
 * A match hand by hand. It names no room and no player's id, so it is safe to share.
 */
export type ScoreSheet = { 
/**
 * Its finished hands in order, or the latest 1,000 of them.
 */
hands: Array<ScoreLine>, 
/**
 * The match's id, which is random.
 */
id: string, 
/**
 * The game.
 */
game: Game, 
/**
 * The day of `played_at`: `YYYY-MM-DD` in the server's time zone.
 */
date: string, 
/**
 * When its latest hand was finished, or else when it began, such as `2026-02-17T12:30:00Z`.
 */
played_at: string, 
/**
 * Who has each seat, or had it at the end.
 */
names: Array<Name>, 
/**
 * How many hands are finished.
 */
hands_played: number, 
/**
 * Each seat's level.
 */
levels: Array<Rank>, 
/**
 * The seats that won, once it is over; empty for a draw.
 */
winners?: Array<Seat>, 
/**
 * Whether the host called it off, which leaves `winners` empty too.
 */
called_off?: boolean, 
/**
 * In `sandaha`: each seat's score.
 */
scores?: Array<number>, 
/**
 * If it is a daily deal or a round of a tournament. Only points count then, so it has no winners.
 */
duplicate?: ContestKind, 
/**
 * The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
 */
day?: string, };

/**
 * How far a team rises.
 */
export type Scoring = "flat" | "steps";

/**
 * A seat, numbered from 0 in the order of play. At a table of four they are East, North, West and South.
 */
export type Seat = number;

/**
 * What a page needs to know of its server.
 */
export type ServerInfo = { 
/**
 * The server's version.
 */
version: string, 
/**
 * The origin that invitations must use, if the server was given one.
 */
public_url: string | null, 
/**
 * The origin at which the local network reaches the server. Only the server's own machine is told.
 */
lan_url: string | null, 
/**
 * Whether the server runs in a container, where it can't find that origin out.
 */
container: boolean, };

/**
 * A message from the server.
 */
export type ServerMessage = { "type": "welcome", player: Player, token: string, resumed: boolean, } | { "type": "update" } & Update | { "type": "ack", id: string | null, seq: number, cards?: Array<Card>, nth?: Array<number>, parts?: Array<Array<Card>>, points?: number, trump?: Trump, surrender?: boolean, reason?: Reason, } | { "type": "error", id: string | null, 
/**
 * A stable name for the cause.
 */
code: string, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, };

/**
 * The server's own way through a puzzle.
 */
export type Solution = { 
/**
 * Picks with no power-up; none for a prank, which is proved unsolvable.
 */
moves: Array<TileMove> | null, };

/**
 * Moves that clear the puzzle.
 */
export type Solved = { 
/**
 * Always true.
 */
solved: boolean, 
/**
 * How many power-ups these moves use.
 */
power_ups: number, 
/**
 * The caller's best on this puzzle, which may be an earlier solution.
 */
result?: PuzzleResult, };

/**
 * Whether a low bid raises what a hand is worth.
 */
export type Stakes = "tiers" | "flat";

/**
 * A place on a leaderboard.
 */
export type Standing = { 
/**
 * From 1.
 */
rank: number, 
/**
 * The player's name.
 */
name: Name, 
/**
 * How many power-ups they used.
 */
power_ups: number, 
/**
 * How many attempts they took. A result without this follows those that have it and as many power-ups.
 */
attempts?: number, 
/**
 * Their time.
 */
ms: number, };

/**
 * The level at which a match begins.
 */
export type StartLevel = Rank | Array<Rank>;

/**
 * A printed suit (花色).
 */
export type Suit = "D" | "C" | "H" | "S";

/**
 * The switches to change. Those left out stay as they are.
 */
export type Switches = { seats?: Ring, decks?: number, teams?: Teams, throws?: boolean, scoring?: Scoring, kitty?: Kitty, no_declaration?: NoDeclaration, end?: End, follow?: Follow, ruff?: Ruff, throw_penalty?: ThrowPenalty, must_play?: Array<Rank>, start_level?: StartLevel, first_banker?: Seat | null, max_hands?: number | null, fouls?: Fouls, keep_sets?: boolean, calls?: Calls, own_call?: OwnCall, without?: Array<Rank>, twos?: boolean, retake?: boolean, hook?: Hook, throw_suits?: ThrowSuits, stakes?: Stakes, banker_wins_double?: boolean, };

/**
 * Something that happened in the match or around it.
 */
export type TableEvent = GameEvent | RoomEvent;

/**
 * A request to take back a play (悔牌). Play waits until it is settled.
 */
export type TakeBack = { 
/**
 * Who asks.
 */
seat: Seat, 
/**
 * The seats that have yet to agree.
 */
waiting_for: Array<Seat>, 
/**
 * The time until their silence counts as a no.
 */
ms_left: number, };

/**
 * Who plays with the banker.
 */
export type Teams = "fixed" | "friends" | "solo";

/**
 * What a failed throw gives to the other side.
 */
export type ThrowPenalty = "none" | "flat" | "per_card";

/**
 * Which suits may be thrown.
 */
export type ThrowSuits = "any" | "trumps";

/**
 * A tile, 8 units square. Its number is its place in the puzzle's list.
 */
export type Tile = { 
/**
 * Its left edge.
 */
x: number, 
/**
 * Its top edge.
 */
y: number, 
/**
 * Higher layers lie on lower ones.
 */
layer: number, 
/**
 * Its picture. Three of a kind clear.
 */
kind: number, 
/**
 * Whether it shows its back while it is covered.
 */
blind: boolean, };

/**
 * A tile's number or a power-up's name.
 */
export type TileMove = number | PowerUp;

/**
 * The winners of a day or a week: most wins first, then fewest power-ups, then fewest attempts.
 */
export type Totals = { 
/**
 * The first day that counts.
 */
from: string, 
/**
 * The last day that counts.
 */
to: string, 
/**
 * The best 50, or all of a group's winners. The caller's follows, if it isn't among them.
 */
entries: Array<PlayerTotal>, 
/**
 * How many winners there are in all.
 */
total: number, };

/**
 * The answer to `GET /tournaments/{id}`, and to `POST /tournaments/{id}/rounds`, which starts the next round.
 */
export type Tournament = { 
/**
 * Its id, in lower case.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * The game that `rules` started from.
 */
game: Game, 
/**
 * Every switch.
 */
rules: Rules, 
/**
 * How quickly the tables deal and the AI plays.
 */
pace: Pace, 
/**
 * How many rounds it has.
 */
rounds: number, 
/**
 * How many hands a round has.
 */
hands: number, 
/**
 * How far it has come.
 */
state: TournamentState, 
/**
 * The latest round that has started; 0 before the first.
 */
round: number, 
/**
 * How many tables of people that round has.
 */
tables: number, 
/**
 * Those tables, in order.
 */
progress: Array<TournamentTable>, 
/**
 * Every pair and single, the best first. Only rounds that are over count, so this tells nothing of a deal in play.
 */
standings: Array<TournamentStanding>, 
/**
 * Whether the AI has yet to play the deals of a round that counts, so that the standings may change.
 */
provisional: boolean, 
/**
 * Who has entered, in lists of two partners or of one single, in the order of entry.
 */
entrants: Array<Array<TournamentEntrant>>, 
/**
 * Whether there is a round left to enter for.
 */
can_enter: boolean, 
/**
 * Whether the organiser may start the next round. A table where the AI plays for everyone doesn't hold it up.
 */
can_start: boolean, 
/**
 * Whether the caller is the organiser.
 */
organiser: boolean, 
/**
 * The caller's entry, if they have one.
 */
own?: OwnEntry, 
/**
 * The id of the caller's room in the latest round, if they have a seat in it. It stays once the room has finished.
 */
room?: string, };

/**
 * Someone who has entered. `DELETE /tournaments/{id}/entries` withdraws the caller from the rounds to come. With
 * `?player=ID`, the organiser drops that person, and the AI takes their seat in the round in play.
 */
export type TournamentEntrant = { 
/**
 * Their id.
 */
player: PlayerId, 
/**
 * Their name.
 */
name: Name, 
/**
 * Whether they play no further round. Someone who leaves before having a seat isn't listed at all.
 */
withdrawn: boolean, };

/**
 * The answer to `POST /tournaments`.
 */
export type TournamentLink = { 
/**
 * The tournament's id, in lower case.
 */
id: string, 
/**
 * The page at which people enter.
 */
url: string, };

/**
 * A person at a table.
 */
export type TournamentSeat = { 
/**
 * Their id.
 */
player: PlayerId, 
/**
 * Their name.
 */
name: Name, 
/**
 * Who is playing the seat.
 */
status: TournamentSeatStatus, };

/**
 * Who is playing a person's seat.
 */
export type TournamentSeatStatus = "awaited" | "playing" | "covered";

/**
 * A place in the standings. `GET /tournaments/{id}/standings.csv` has the same for a spreadsheet, and needs no token.
 */
export type TournamentStanding = { 
/**
 * From 1. Equal percentages share a rank, and those with no deal yet come last.
 */
rank: number, 
/**
 * The two partners, or one single.
 */
names: Array<Name>, 
/**
 * Their mean share of a deal's matchpoints, from 0 to 100 with two decimals. It is 0 while `deals` is.
 */
percent: number, 
/**
 * How many deals count for them: those that either has played, with any partner.
 */
deals: number, 
/**
 * Whether the caller is one of them.
 */
own: boolean, };

/**
 * How far a tournament has come.
 */
export type TournamentState = "entering" | "playing" | "between" | "finished";

/**
 * How far one table has come. It has no points.
 */
export type TournamentTable = { 
/**
 * Its number, from 1.
 */
table: number, 
/**
 * The person in each seat, or null for the AI. Seats 0 and 2 are partners.
 */
seats: Array<TournamentSeat | null>, 
/**
 * How many hands it has finished.
 */
hands_done: number, 
/**
 * Whether that is all of them.
 */
finished: boolean, 
/**
 * The id of its room, for a caller who may watch it.
 */
room?: string, };

/**
 * The trump suit (主), or none (无主).
 */
export type Trump = "D" | "C" | "H" | "S" | "none";

/**
 * Where a tryout comes from.
 */
export type Tryout = { 
/**
 * The id of the original hand's record, unless that came from a file.
 */
record?: string, 
/**
 * The seat that was asked for.
 */
seat: Seat, 
/**
 * Play begins just before this place in that record's `events`.
 */
event: number, 
/**
 * How the original hand ended. It shows a kitty, so it is left out while the tryout is in play.
 */
original?: HandResult, 
/**
 * If that hand is from a daily deal or a tournament, where only points count.
 */
duplicate?: ContestKind, };

/**
 * How many people played one day's puzzles on that day.
 */
export type Turnout = { 
/**
 * Easiest first.
 */
puzzles: Array<PuzzleTurnout>, };

/**
 * A spectator who takes turns with a seated person, or has asked to.
 */
export type Turns = { 
/**
 * Who has the seat now.
 */
seated: PlayerId, 
/**
 * Who gets it for the next hand, if they are connected when that is dealt. The two then change places here.
 */
waiting: PlayerId, 
/**
 * Whether the seated person has agreed. Until then it is only a request.
 */
agreed: boolean, };

/**
 * The body of a refused solution.
 */
export type Unsolved = { 
/**
 * The first bad move.
 */
error: MoveRefusal, };

/**
 * What one viewer is told after a change.
 */
export type Update = { 
/**
 * The room's counter. It never goes back, may skip, and repeats when only presence has changed.
 */
seq: number, 
/**
 * What happened since the last update.
 */
events: Array<TableEvent>, 
/**
 * All that the viewer may know now.
 */
view: View, 
/**
 * The room, in the first update and whenever it changes.
 */
room?: RoomInfo, 
/**
 * What the viewer's seat is being asked.
 */
prompt?: Prompt, 
/**
 * The time left on the running clock, whoever it runs for.
 */
clock_ms?: number, };

/**
 * The table as one viewer sees it. It is built field by field, so no hidden card can slip in.
 */
export type View = { 
/**
 * How far the match has come.
 */
phase: Phase, 
/**
 * The viewer's seat; a spectator has none.
 */
seat: Seat | null, 
/**
 * The hand's number in the match, from 1; 0 in the lobby.
 */
hand_no: number, 
/**
 * The level that this hand is played at.
 */
level: Rank, 
/**
 * The trump suit, once it is settled.
 */
trump: Trump | null, 
/**
 * The banker (庄家), once known.
 */
banker: Seat | null, 
/**
 * The seats known to be on the banker's side.
 */
bankers: Array<Seat>, 
/**
 * Each seat's level.
 */
levels: Array<Rank>, 
/**
 * The viewer's cards: trumps first, then suits of alternating colour, each from the top.
 */
hand: Array<Card>, 
/**
 * How many cards each seat holds.
 */
counts: Array<number>, 
/**
 * The points so far of the seats that aren't in `bankers`. Throw penalties can take them below 0.
 */
points: number, 
/**
 * The points in each seat's tricks.
 */
captured: Array<number>, 
/**
 * In `friends`: the banker's calls, once they are made.
 */
calls?: Array<Call>, 
/**
 * The seat whose turn it is, from the end of the deal to the last card.
 */
to_act: Seat | null, 
/**
 * The plays of the trick in progress.
 */
trick: Array<Play>, 
/**
 * How many fouls each seat has made in this match.
 */
fouls: Array<number>, 
/**
 * The seat that is ahead in the trick in progress.
 */
winning?: Seat, 
/**
 * The trick that was finished last in this hand.
 */
last_trick?: LastTrick, 
/**
 * The standing declaration.
 */
declaration?: Declaration, 
/**
 * The cards of the kitty that were turned to name the suit.
 */
turned?: Array<Card>, 
/**
 * For the seat that took the kitty last: the cards taken, and then those buried.
 */
kitty?: Array<Card>, 
/**
 * In the closing window and between hands: the seats that have yet to pass or be ready.
 */
waiting_for?: Array<Seat>, 
/**
 * How the hand ended, once it has.
 */
result?: HandResult, 
/**
 * The seats that won the match, once it is over; empty for a draw.
 */
winners?: Array<Seat>, 
/**
 * In `sandaha`: the lowest bid so far, and then the banker's.
 */
bid?: Bid, 
/**
 * While `bidding` and `naming`: every bid and pass, in order.
 */
auction?: Array<AuctionTurn>, 
/**
 * In `sandaha`: each seat's score.
 */
scores?: Array<number>, 
/**
 * Whether `to_act` is being asked to retake the kitty, and not to bury.
 */
retaking?: boolean, 
/**
 * In a room with `take_backs`: the request that play is waiting for.
 */
take_back?: TakeBack, 
/**
 * In a room with `take_backs`: whether the viewer may ask for one now.
 */
can_take_back?: boolean, 
/**
 * For a spectator who looks over a player's shoulder: that player's seat. `hand` and `kitty` are then that seat's.
 */
watching?: Seat, };

/**
 * A spectator who looks over a seated person's shoulder, or has asked to.
 */
export type Watch = { 
/**
 * The spectator.
 */
watcher: PlayerId, 
/**
 * Whose cards they see.
 */
seated: PlayerId, 
/**
 * That person's seat.
 */
seat: Seat, 
/**
 * Whether the seated person has agreed. Until then it is only a request, and shows no card.
 */
agreed: boolean, };
