-- Deals that many rooms play: a day's, or those of a tournament's round.
CREATE TABLE deal_sets (
    -- YYYY-MM-DD, or a tournament's id, a space and the round's number.
    id        TEXT PRIMARY KEY,
    deals     TEXT NOT NULL,
    -- None for a day.
    organiser TEXT,
    -- The end of the day. For a round it is the highest number until the organiser closes it, and then 0.
    closes_at BIGINT NOT NULL
);

-- The rooms that play a set, and how far each has come.
CREATE TABLE duplicate_tables (
    room     TEXT PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    deal_set TEXT NOT NULL REFERENCES deal_sets (id) ON DELETE CASCADE,
    -- 0 for the table of four AIs.
    number   BIGINT NOT NULL,
    -- The list of its finished hands, and the sum of their scores.
    hands    TEXT NOT NULL DEFAULT '[]',
    score    BIGINT NOT NULL DEFAULT 0,
    finished BIGINT NOT NULL DEFAULT 0,
    -- 1 if people finished it before the set closed.
    ranked   BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX duplicate_tables_by_score ON duplicate_tables (deal_set, ranked, score);
CREATE UNIQUE INDEX one_ai_table ON duplicate_tables (deal_set) WHERE number = 0;

-- The key gives a player one attempt at a set.
CREATE TABLE duplicate_seats (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    deal_set TEXT NOT NULL,
    room     TEXT NOT NULL REFERENCES duplicate_tables (room) ON DELETE CASCADE,
    seat     BIGINT NOT NULL,
    -- `awaited`, `playing`, `ordered` or `covered`: see `SeatStatus`.
    status   TEXT NOT NULL,
    PRIMARY KEY (player, deal_set)
);

CREATE INDEX duplicate_seats_by_room ON duplicate_seats (room);
