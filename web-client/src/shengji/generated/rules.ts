// Generated from games/shengji by `npm run types`. Do not edit.
import type { End, Game, Outcome, Rank, Rules, Scoring, Stakes, Trump } from '../../protocol';

/** In the order offered. */
export const GAMES: Game[] = ["classic","forty","tractor","friends","sandaha"];

/** Each game's standard rules. */
export const PRESETS: Record<Game, Rules> = {
  "classic": {"banker_wins_double":false,"calls":"plain","decks":1,"end":"reach_K","first_banker":null,"follow":"tractors","fouls":"refuse","hook":"none","keep_sets":true,"kitty":"face","max_hands":null,"must_play":[],"no_declaration":"random_suit","own_call":"spent","retake":false,"ruff":"largest_part","scoring":"flat","seats":4,"stakes":"tiers","start_level":"2","teams":"fixed","throw_penalty":"none","throw_suits":"any","throws":false,"twos":false,"without":[]},
  "forty": {"banker_wins_double":false,"calls":"plain","decks":1,"end":"hold_A","first_banker":null,"follow":"tractors","fouls":"refuse","hook":"none","keep_sets":true,"kitty":"double","max_hands":null,"must_play":[],"no_declaration":"turn_kitty","own_call":"spent","retake":false,"ruff":"largest_part","scoring":"steps","seats":4,"stakes":"tiers","start_level":"2","teams":"fixed","throw_penalty":"none","throw_suits":"any","throws":true,"twos":false,"without":[]},
  "friends": {"banker_wins_double":false,"calls":"plain","decks":2,"end":"hold_A","first_banker":null,"follow":"tractors","fouls":"refuse","hook":"none","keep_sets":true,"kitty":"per_card","max_hands":null,"must_play":[],"no_declaration":"turn_kitty","own_call":"spent","retake":false,"ruff":"largest_part","scoring":"steps","seats":5,"stakes":"tiers","start_level":"2","teams":"friends","throw_penalty":"none","throw_suits":"any","throws":true,"twos":false,"without":[]},
  "sandaha": {"banker_wins_double":false,"calls":"plain","decks":2,"end":"hold_A","first_banker":null,"follow":"whole_tractors","fouls":"refuse","hook":"none","keep_sets":true,"kitty":"ruffed","max_hands":8,"must_play":[],"no_declaration":"turn_kitty","own_call":"spent","retake":false,"ruff":"largest_part","scoring":"steps","seats":4,"stakes":"tiers","start_level":"7","teams":"solo","throw_penalty":"none","throw_suits":"trumps","throws":true,"twos":true,"without":["3","4"]},
  "tractor": {"banker_wins_double":false,"calls":"plain","decks":2,"end":"hold_A","first_banker":null,"follow":"tractors","fouls":"refuse","hook":"none","keep_sets":true,"kitty":"per_card","max_hands":null,"must_play":[],"no_declaration":"turn_kitty","own_call":"spent","retake":false,"ruff":"largest_part","scoring":"steps","seats":4,"stakes":"tiers","start_level":"2","teams":"fixed","throw_penalty":"none","throw_suits":"any","throws":true,"twos":false,"without":[]},
};

/** A switch has no effect while any setting in its `unused_if` is in force. */
export const SWITCHES = {
  "banker_wins_double": {"kind":"choice","unused_if":[{"teams":"fixed"},{"teams":"friends"}],"values":[false,true]},
  "calls": {"kind":"choice","unused_if":[{"teams":"fixed"},{"teams":"solo"}],"values":["plain","any"]},
  "decks": {"kind":"size","unused_if":[],"values":[]},
  "end": {"kind":"choice","unused_if":[{"teams":"solo"}],"values":["hold_A","reach_K"]},
  "first_banker": {"kind":"seat","unused_if":[{"teams":"solo"}],"values":[]},
  "follow": {"kind":"choice","unused_if":[{"decks":1}],"values":["tractors","pairs","suit","whole_tractors"]},
  "fouls": {"kind":"choice","unused_if":[],"values":["refuse","forfeit"]},
  "hook": {"kind":"choice","unused_if":[{"teams":"solo"}],"values":["none","jack","jack_queen"]},
  "keep_sets": {"kind":"choice","unused_if":[{"decks":1},{"decks":2},{"follow":"suit"}],"values":[true,false]},
  "kitty": {"kind":"choice","unused_if":[],"values":["face","double","per_card","power","ruffed"]},
  "max_hands": {"kind":"limit","unused_if":[],"values":[]},
  "must_play": {"kind":"ranks","unused_if":[{"scoring":"flat"},{"teams":"solo"}],"values":[]},
  "no_declaration": {"kind":"choice","unused_if":[{"teams":"solo"}],"values":["turn_kitty","random_suit","no_trump","redeal"]},
  "own_call": {"kind":"choice","unused_if":[{"teams":"fixed"},{"teams":"solo"}],"values":["spent","skipped"]},
  "retake": {"kind":"choice","unused_if":[{"decks":1},{"teams":"solo"}],"values":[false,true]},
  "ruff": {"kind":"choice","unused_if":[{"decks":1},{"throws":false}],"values":["largest_part","highest_card"]},
  "scoring": {"kind":"choice","unused_if":[{"teams":"solo"}],"values":["steps","flat"]},
  "seats": {"kind":"size","unused_if":[],"values":[]},
  "stakes": {"kind":"choice","unused_if":[{"teams":"fixed"},{"teams":"friends"}],"values":["tiers","flat"]},
  "start_level": {"kind":"levels","unused_if":[{"teams":"solo"}],"values":[]},
  "teams": {"kind":"choice","unused_if":[],"values":["fixed","friends","solo"]},
  "throw_penalty": {"kind":"choice","unused_if":[{"throws":false}],"values":["none","flat","per_card"]},
  "throw_suits": {"kind":"choice","unused_if":[{"throws":false}],"values":["any","trumps"]},
  "throws": {"kind":"choice","unused_if":[],"values":[true,false]},
  "twos": {"kind":"choice","unused_if":[{"teams":"solo"}],"values":[false,true]},
  "without": {"kind":"ranks","unused_if":[{"teams":"fixed"},{"teams":"friends"}],"values":[]},
} as const;

/** The levels that a match can start at. */
export const START_LEVELS: Record<End, Rank[]> = {
  "hold_A": ["2","3","4","5","6","7","8","9","0","J","Q","K","A"],
  "reach_K": ["2","3","4","5","6","7","8","9","0","J","Q"],
};

/** The tables of each game: the `decks` that so many `seats` can have, the `usual` ones, and the `friends` called. */
export const TABLES: Record<Game, { seats: number; decks: number[]; usual: number; friends: number }[]> = {
  "classic": [{"decks":[1],"friends":0,"seats":4,"usual":1}],
  "forty": [{"decks":[1],"friends":0,"seats":4,"usual":1}],
  "friends": [{"decks":[2,3,4],"friends":1,"seats":4,"usual":2},{"decks":[2,3,4],"friends":1,"seats":5,"usual":2},{"decks":[2,3,4],"friends":2,"seats":6,"usual":3},{"decks":[2,3,4],"friends":2,"seats":7,"usual":3},{"decks":[2,3,4],"friends":3,"seats":8,"usual":4}],
  "sandaha": [{"decks":[2],"friends":0,"seats":3,"usual":2},{"decks":[2],"friends":0,"seats":4,"usual":2}],
  "tractor": [{"decks":[2,3,4],"friends":0,"seats":4,"usual":2},{"decks":[2,3,4],"friends":0,"seats":6,"usual":3},{"decks":[2,3,4],"friends":0,"seats":8,"usual":4}],
};

/** The cards in a hand and in the kitty, and the points in the pack. */
export const SIZES: { seats: number; decks: number; without: Rank[]; hand: number; kitty: number; points: number }[] = [{"decks":2,"hand":28,"kitty":8,"points":200,"seats":3,"without":["3","4"]},{"decks":2,"hand":25,"kitty":9,"points":200,"seats":3,"without":["3","4","6"]},{"decks":1,"hand":12,"kitty":6,"points":100,"seats":4,"without":[]},{"decks":2,"hand":25,"kitty":8,"points":200,"seats":4,"without":[]},{"decks":2,"hand":21,"kitty":8,"points":200,"seats":4,"without":["3","4"]},{"decks":2,"hand":19,"kitty":8,"points":200,"seats":4,"without":["3","4","6"]},{"decks":3,"hand":39,"kitty":6,"points":300,"seats":4,"without":[]},{"decks":4,"hand":52,"kitty":8,"points":400,"seats":4,"without":[]},{"decks":2,"hand":20,"kitty":8,"points":200,"seats":5,"without":[]},{"decks":3,"hand":31,"kitty":7,"points":300,"seats":5,"without":[]},{"decks":4,"hand":42,"kitty":6,"points":400,"seats":5,"without":[]},{"decks":2,"hand":17,"kitty":6,"points":200,"seats":6,"without":[]},{"decks":3,"hand":26,"kitty":6,"points":300,"seats":6,"without":[]},{"decks":4,"hand":35,"kitty":6,"points":400,"seats":6,"without":[]},{"decks":2,"hand":14,"kitty":10,"points":200,"seats":7,"without":[]},{"decks":3,"hand":22,"kitty":8,"points":300,"seats":7,"without":[]},{"decks":4,"hand":30,"kitty":6,"points":400,"seats":7,"without":[]},{"decks":2,"hand":12,"kitty":12,"points":200,"seats":8,"without":[]},{"decks":3,"hand":19,"kitty":10,"points":300,"seats":8,"without":[]},{"decks":4,"hand":26,"kitty":8,"points":400,"seats":8,"without":[]}];

/** By decks: the attackers' totals at which the outcome changes. Each further `stride` adds a level. */
export const SCORING: Record<number, Record<Scoring, { threshold: number; stride: number | null; bands: { from: number; held: boolean; rise: number }[] }>> = {
  "1": {"flat":{"bands":[{"from":0,"held":true,"rise":1},{"from":40,"held":false,"rise":0}],"stride":null,"threshold":40},"steps":{"bands":[{"from":0,"held":true,"rise":3},{"from":5,"held":true,"rise":2},{"from":20,"held":true,"rise":1},{"from":40,"held":false,"rise":0},{"from":60,"held":false,"rise":1},{"from":80,"held":false,"rise":2}],"stride":20,"threshold":40}},
  "2": {"flat":{"bands":[{"from":0,"held":true,"rise":1},{"from":80,"held":false,"rise":0}],"stride":null,"threshold":80},"steps":{"bands":[{"from":0,"held":true,"rise":3},{"from":5,"held":true,"rise":2},{"from":40,"held":true,"rise":1},{"from":80,"held":false,"rise":0},{"from":120,"held":false,"rise":1},{"from":160,"held":false,"rise":2}],"stride":40,"threshold":80}},
  "3": {"flat":{"bands":[{"from":0,"held":true,"rise":1},{"from":120,"held":false,"rise":0}],"stride":null,"threshold":120},"steps":{"bands":[{"from":0,"held":true,"rise":3},{"from":5,"held":true,"rise":2},{"from":60,"held":true,"rise":1},{"from":120,"held":false,"rise":0},{"from":180,"held":false,"rise":1},{"from":240,"held":false,"rise":2}],"stride":60,"threshold":120}},
  "4": {"flat":{"bands":[{"from":0,"held":true,"rise":1},{"from":160,"held":false,"rise":0}],"stride":null,"threshold":160},"steps":{"bands":[{"from":0,"held":true,"rise":3},{"from":5,"held":true,"rise":2},{"from":80,"held":true,"rise":1},{"from":160,"held":false,"rise":0},{"from":240,"held":false,"rise":1},{"from":320,"held":false,"rise":2}],"stride":80,"threshold":160}},
};

/** From low to high. */
export const RANKS: Rank[] = ["2","3","4","5","6","7","8","9","0","J","Q","K","A"];

/** The ranks that score. */
export const POINTS: Partial<Record<Rank, number>> = {
  "0": 10,
  "5": 5,
  "K": 10,
};

/** By trump suit and level: the trumps from high to low. Cards joined by `=` are equal. */
export const TRUMPS: Record<Trump, Record<Rank, string>> = {
  "C": {"0":"JK jk C0 S0=H0=D0 CA CK CQ CJ C9 C8 C7 C6 C5 C4 C3 C2","2":"JK jk C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C4 C3","3":"JK jk C3 S3=H3=D3 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C4 C2","4":"JK jk C4 S4=H4=D4 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C3 C2","5":"JK jk C5 S5=H5=D5 CA CK CQ CJ C0 C9 C8 C7 C6 C4 C3 C2","6":"JK jk C6 S6=H6=D6 CA CK CQ CJ C0 C9 C8 C7 C5 C4 C3 C2","7":"JK jk C7 S7=H7=D7 CA CK CQ CJ C0 C9 C8 C6 C5 C4 C3 C2","8":"JK jk C8 S8=H8=D8 CA CK CQ CJ C0 C9 C7 C6 C5 C4 C3 C2","9":"JK jk C9 S9=H9=D9 CA CK CQ CJ C0 C8 C7 C6 C5 C4 C3 C2","A":"JK jk CA SA=HA=DA CK CQ CJ C0 C9 C8 C7 C6 C5 C4 C3 C2","J":"JK jk CJ SJ=HJ=DJ CA CK CQ C0 C9 C8 C7 C6 C5 C4 C3 C2","K":"JK jk CK SK=HK=DK CA CQ CJ C0 C9 C8 C7 C6 C5 C4 C3 C2","Q":"JK jk CQ SQ=HQ=DQ CA CK CJ C0 C9 C8 C7 C6 C5 C4 C3 C2"},
  "D": {"0":"JK jk D0 S0=H0=C0 DA DK DQ DJ D9 D8 D7 D6 D5 D4 D3 D2","2":"JK jk D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D4 D3","3":"JK jk D3 S3=H3=C3 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D4 D2","4":"JK jk D4 S4=H4=C4 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D3 D2","5":"JK jk D5 S5=H5=C5 DA DK DQ DJ D0 D9 D8 D7 D6 D4 D3 D2","6":"JK jk D6 S6=H6=C6 DA DK DQ DJ D0 D9 D8 D7 D5 D4 D3 D2","7":"JK jk D7 S7=H7=C7 DA DK DQ DJ D0 D9 D8 D6 D5 D4 D3 D2","8":"JK jk D8 S8=H8=C8 DA DK DQ DJ D0 D9 D7 D6 D5 D4 D3 D2","9":"JK jk D9 S9=H9=C9 DA DK DQ DJ D0 D8 D7 D6 D5 D4 D3 D2","A":"JK jk DA SA=HA=CA DK DQ DJ D0 D9 D8 D7 D6 D5 D4 D3 D2","J":"JK jk DJ SJ=HJ=CJ DA DK DQ D0 D9 D8 D7 D6 D5 D4 D3 D2","K":"JK jk DK SK=HK=CK DA DQ DJ D0 D9 D8 D7 D6 D5 D4 D3 D2","Q":"JK jk DQ SQ=HQ=CQ DA DK DJ D0 D9 D8 D7 D6 D5 D4 D3 D2"},
  "H": {"0":"JK jk H0 S0=C0=D0 HA HK HQ HJ H9 H8 H7 H6 H5 H4 H3 H2","2":"JK jk H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H4 H3","3":"JK jk H3 S3=C3=D3 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H4 H2","4":"JK jk H4 S4=C4=D4 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H3 H2","5":"JK jk H5 S5=C5=D5 HA HK HQ HJ H0 H9 H8 H7 H6 H4 H3 H2","6":"JK jk H6 S6=C6=D6 HA HK HQ HJ H0 H9 H8 H7 H5 H4 H3 H2","7":"JK jk H7 S7=C7=D7 HA HK HQ HJ H0 H9 H8 H6 H5 H4 H3 H2","8":"JK jk H8 S8=C8=D8 HA HK HQ HJ H0 H9 H7 H6 H5 H4 H3 H2","9":"JK jk H9 S9=C9=D9 HA HK HQ HJ H0 H8 H7 H6 H5 H4 H3 H2","A":"JK jk HA SA=CA=DA HK HQ HJ H0 H9 H8 H7 H6 H5 H4 H3 H2","J":"JK jk HJ SJ=CJ=DJ HA HK HQ H0 H9 H8 H7 H6 H5 H4 H3 H2","K":"JK jk HK SK=CK=DK HA HQ HJ H0 H9 H8 H7 H6 H5 H4 H3 H2","Q":"JK jk HQ SQ=CQ=DQ HA HK HJ H0 H9 H8 H7 H6 H5 H4 H3 H2"},
  "S": {"0":"JK jk S0 H0=C0=D0 SA SK SQ SJ S9 S8 S7 S6 S5 S4 S3 S2","2":"JK jk S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S4 S3","3":"JK jk S3 H3=C3=D3 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S4 S2","4":"JK jk S4 H4=C4=D4 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S3 S2","5":"JK jk S5 H5=C5=D5 SA SK SQ SJ S0 S9 S8 S7 S6 S4 S3 S2","6":"JK jk S6 H6=C6=D6 SA SK SQ SJ S0 S9 S8 S7 S5 S4 S3 S2","7":"JK jk S7 H7=C7=D7 SA SK SQ SJ S0 S9 S8 S6 S5 S4 S3 S2","8":"JK jk S8 H8=C8=D8 SA SK SQ SJ S0 S9 S7 S6 S5 S4 S3 S2","9":"JK jk S9 H9=C9=D9 SA SK SQ SJ S0 S8 S7 S6 S5 S4 S3 S2","A":"JK jk SA HA=CA=DA SK SQ SJ S0 S9 S8 S7 S6 S5 S4 S3 S2","J":"JK jk SJ HJ=CJ=DJ SA SK SQ S0 S9 S8 S7 S6 S5 S4 S3 S2","K":"JK jk SK HK=CK=DK SA SQ SJ S0 S9 S8 S7 S6 S5 S4 S3 S2","Q":"JK jk SQ HQ=CQ=DQ SA SK SJ S0 S9 S8 S7 S6 S5 S4 S3 S2"},
  "none": {"0":"JK jk S0=H0=C0=D0","2":"JK jk S2=H2=C2=D2","3":"JK jk S3=H3=C3=D3","4":"JK jk S4=H4=C4=D4","5":"JK jk S5=H5=C5=D5","6":"JK jk S6=H6=C6=D6","7":"JK jk S7=H7=C7=D7","8":"JK jk S8=H8=C8=D8","9":"JK jk S9=H9=C9=D9","A":"JK jk SA=HA=CA=DA","J":"JK jk SJ=HJ=CJ=DJ","K":"JK jk SK=HK=CK=DK","Q":"JK jk SQ=HQ=CQ=DQ"},
};

/** The same with `twos`. */
export const TRUMPS_WITH_TWOS: typeof TRUMPS = {
  "C": {"0":"JK jk C0 S0=H0=D0 C2 S2=H2=D2 CA CK CQ CJ C9 C8 C7 C6 C5 C4 C3","2":"JK jk C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C4 C3","3":"JK jk C3 S3=H3=D3 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C4","4":"JK jk C4 S4=H4=D4 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C6 C5 C3","5":"JK jk C5 S5=H5=D5 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C6 C4 C3","6":"JK jk C6 S6=H6=D6 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C7 C5 C4 C3","7":"JK jk C7 S7=H7=D7 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C8 C6 C5 C4 C3","8":"JK jk C8 S8=H8=D8 C2 S2=H2=D2 CA CK CQ CJ C0 C9 C7 C6 C5 C4 C3","9":"JK jk C9 S9=H9=D9 C2 S2=H2=D2 CA CK CQ CJ C0 C8 C7 C6 C5 C4 C3","A":"JK jk CA SA=HA=DA C2 S2=H2=D2 CK CQ CJ C0 C9 C8 C7 C6 C5 C4 C3","J":"JK jk CJ SJ=HJ=DJ C2 S2=H2=D2 CA CK CQ C0 C9 C8 C7 C6 C5 C4 C3","K":"JK jk CK SK=HK=DK C2 S2=H2=D2 CA CQ CJ C0 C9 C8 C7 C6 C5 C4 C3","Q":"JK jk CQ SQ=HQ=DQ C2 S2=H2=D2 CA CK CJ C0 C9 C8 C7 C6 C5 C4 C3"},
  "D": {"0":"JK jk D0 S0=H0=C0 D2 S2=H2=C2 DA DK DQ DJ D9 D8 D7 D6 D5 D4 D3","2":"JK jk D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D4 D3","3":"JK jk D3 S3=H3=C3 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D4","4":"JK jk D4 S4=H4=C4 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D6 D5 D3","5":"JK jk D5 S5=H5=C5 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D6 D4 D3","6":"JK jk D6 S6=H6=C6 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D7 D5 D4 D3","7":"JK jk D7 S7=H7=C7 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D8 D6 D5 D4 D3","8":"JK jk D8 S8=H8=C8 D2 S2=H2=C2 DA DK DQ DJ D0 D9 D7 D6 D5 D4 D3","9":"JK jk D9 S9=H9=C9 D2 S2=H2=C2 DA DK DQ DJ D0 D8 D7 D6 D5 D4 D3","A":"JK jk DA SA=HA=CA D2 S2=H2=C2 DK DQ DJ D0 D9 D8 D7 D6 D5 D4 D3","J":"JK jk DJ SJ=HJ=CJ D2 S2=H2=C2 DA DK DQ D0 D9 D8 D7 D6 D5 D4 D3","K":"JK jk DK SK=HK=CK D2 S2=H2=C2 DA DQ DJ D0 D9 D8 D7 D6 D5 D4 D3","Q":"JK jk DQ SQ=HQ=CQ D2 S2=H2=C2 DA DK DJ D0 D9 D8 D7 D6 D5 D4 D3"},
  "H": {"0":"JK jk H0 S0=C0=D0 H2 S2=C2=D2 HA HK HQ HJ H9 H8 H7 H6 H5 H4 H3","2":"JK jk H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H4 H3","3":"JK jk H3 S3=C3=D3 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H4","4":"JK jk H4 S4=C4=D4 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H6 H5 H3","5":"JK jk H5 S5=C5=D5 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H6 H4 H3","6":"JK jk H6 S6=C6=D6 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H7 H5 H4 H3","7":"JK jk H7 S7=C7=D7 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H8 H6 H5 H4 H3","8":"JK jk H8 S8=C8=D8 H2 S2=C2=D2 HA HK HQ HJ H0 H9 H7 H6 H5 H4 H3","9":"JK jk H9 S9=C9=D9 H2 S2=C2=D2 HA HK HQ HJ H0 H8 H7 H6 H5 H4 H3","A":"JK jk HA SA=CA=DA H2 S2=C2=D2 HK HQ HJ H0 H9 H8 H7 H6 H5 H4 H3","J":"JK jk HJ SJ=CJ=DJ H2 S2=C2=D2 HA HK HQ H0 H9 H8 H7 H6 H5 H4 H3","K":"JK jk HK SK=CK=DK H2 S2=C2=D2 HA HQ HJ H0 H9 H8 H7 H6 H5 H4 H3","Q":"JK jk HQ SQ=CQ=DQ H2 S2=C2=D2 HA HK HJ H0 H9 H8 H7 H6 H5 H4 H3"},
  "S": {"0":"JK jk S0 H0=C0=D0 S2 H2=C2=D2 SA SK SQ SJ S9 S8 S7 S6 S5 S4 S3","2":"JK jk S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S4 S3","3":"JK jk S3 H3=C3=D3 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S4","4":"JK jk S4 H4=C4=D4 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S6 S5 S3","5":"JK jk S5 H5=C5=D5 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S6 S4 S3","6":"JK jk S6 H6=C6=D6 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S7 S5 S4 S3","7":"JK jk S7 H7=C7=D7 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S8 S6 S5 S4 S3","8":"JK jk S8 H8=C8=D8 S2 H2=C2=D2 SA SK SQ SJ S0 S9 S7 S6 S5 S4 S3","9":"JK jk S9 H9=C9=D9 S2 H2=C2=D2 SA SK SQ SJ S0 S8 S7 S6 S5 S4 S3","A":"JK jk SA HA=CA=DA S2 H2=C2=D2 SK SQ SJ S0 S9 S8 S7 S6 S5 S4 S3","J":"JK jk SJ HJ=CJ=DJ S2 H2=C2=D2 SA SK SQ S0 S9 S8 S7 S6 S5 S4 S3","K":"JK jk SK HK=CK=DK S2 H2=C2=D2 SA SQ SJ S0 S9 S8 S7 S6 S5 S4 S3","Q":"JK jk SQ HQ=CQ=DQ S2 H2=C2=D2 SA SK SJ S0 S9 S8 S7 S6 S5 S4 S3"},
  "none": {"0":"JK jk S0=H0=C0=D0 S2=H2=C2=D2","2":"JK jk S2=H2=C2=D2","3":"JK jk S3=H3=C3=D3 S2=H2=C2=D2","4":"JK jk S4=H4=C4=D4 S2=H2=C2=D2","5":"JK jk S5=H5=C5=D5 S2=H2=C2=D2","6":"JK jk S6=H6=C6=D6 S2=H2=C2=D2","7":"JK jk S7=H7=C7=D7 S2=H2=C2=D2","8":"JK jk S8=H8=C8=D8 S2=H2=C2=D2","9":"JK jk S9=H9=C9=D9 S2=H2=C2=D2","A":"JK jk SA=HA=CA=DA S2=H2=C2=D2","J":"JK jk SJ=HJ=CJ=DJ S2=H2=C2=D2","K":"JK jk SK=HK=CK=DK S2=H2=C2=D2","Q":"JK jk SQ=HQ=CQ=DQ S2=H2=C2=D2"},
};

/** By trump suit: the other suits, in the order in which a hand is sorted. */
export const PLAIN_SUITS: Record<Trump, Exclude<Trump, 'none'>[]> = {
  "C": ["H","S","D"],
  "D": ["S","H","C"],
  "H": ["S","D","C"],
  "S": ["H","C","D"],
  "none": ["S","H","C","D"],
};

/** Sandaha's values of `without`. */
export const PACKS: Rank[][] = [["3","4"],["3","4","6"]];

/** From high to low. */
export const BIDS: number[] = [80,75,70,65,60,55,50,45,40,35,30,25,20,15,10,5];

/** From the banker's best to the worst, with what each attacker gains at a stake of 1. */
export const OUTCOMES: { outcome: Outcome; gain: number }[] = [{"gain":-3,"outcome":"big_sweep"},{"gain":-2,"outcome":"small_sweep"},{"gain":-1,"outcome":"hold"},{"gain":1,"outcome":"fall"},{"gain":2,"outcome":"small_collapse"},{"gain":3,"outcome":"big_collapse"}];

/** By bid: the attackers' totals at which the outcome changes. */
export const BANDS: Record<number, { from: number; outcome: Outcome }[]> = {
  "10": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":10,"outcome":"fall"},{"from":50,"outcome":"small_collapse"},{"from":80,"outcome":"big_collapse"}],
  "15": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":15,"outcome":"fall"},{"from":55,"outcome":"small_collapse"},{"from":85,"outcome":"big_collapse"}],
  "20": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":20,"outcome":"fall"},{"from":60,"outcome":"small_collapse"},{"from":90,"outcome":"big_collapse"}],
  "25": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":25,"outcome":"fall"},{"from":65,"outcome":"small_collapse"},{"from":95,"outcome":"big_collapse"}],
  "30": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"fall"},{"from":70,"outcome":"small_collapse"},{"from":100,"outcome":"big_collapse"}],
  "35": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":35,"outcome":"fall"},{"from":75,"outcome":"small_collapse"},{"from":105,"outcome":"big_collapse"}],
  "40": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":40,"outcome":"fall"},{"from":80,"outcome":"small_collapse"},{"from":110,"outcome":"big_collapse"}],
  "45": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":45,"outcome":"fall"},{"from":85,"outcome":"small_collapse"},{"from":115,"outcome":"big_collapse"}],
  "5": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"fall"},{"from":45,"outcome":"small_collapse"},{"from":75,"outcome":"big_collapse"}],
  "50": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":50,"outcome":"fall"},{"from":90,"outcome":"small_collapse"},{"from":120,"outcome":"big_collapse"}],
  "55": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":55,"outcome":"fall"},{"from":95,"outcome":"small_collapse"},{"from":125,"outcome":"big_collapse"}],
  "60": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":60,"outcome":"fall"},{"from":100,"outcome":"small_collapse"},{"from":130,"outcome":"big_collapse"}],
  "65": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":65,"outcome":"fall"},{"from":105,"outcome":"small_collapse"},{"from":135,"outcome":"big_collapse"}],
  "70": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":70,"outcome":"fall"},{"from":110,"outcome":"small_collapse"},{"from":140,"outcome":"big_collapse"}],
  "75": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":75,"outcome":"fall"},{"from":115,"outcome":"small_collapse"},{"from":145,"outcome":"big_collapse"}],
  "80": [{"from":0,"outcome":"big_sweep"},{"from":5,"outcome":"small_sweep"},{"from":30,"outcome":"hold"},{"from":80,"outcome":"fall"},{"from":120,"outcome":"small_collapse"},{"from":150,"outcome":"big_collapse"}],
};

/** By `stakes`, seats and bid: what each gain is multiplied by. */
export const STAKES: Record<Stakes, Record<number, Record<number, number>>> = {
  "flat": {"3":{"10":1,"15":1,"20":1,"25":1,"30":1,"35":1,"40":1,"45":1,"5":1,"50":1,"55":1,"60":1,"65":1,"70":1,"75":1,"80":1},"4":{"10":1,"15":1,"20":1,"25":1,"30":1,"35":1,"40":1,"45":1,"5":1,"50":1,"55":1,"60":1,"65":1,"70":1,"75":1,"80":1}},
  "tiers": {"3":{"10":3,"15":3,"20":3,"25":2,"30":2,"35":2,"40":2,"45":1,"5":3,"50":1,"55":1,"60":1,"65":1,"70":1,"75":1,"80":1},"4":{"10":3,"15":3,"20":3,"25":3,"30":3,"35":2,"40":2,"45":2,"5":3,"50":2,"55":1,"60":1,"65":1,"70":1,"75":1,"80":1}},
};
