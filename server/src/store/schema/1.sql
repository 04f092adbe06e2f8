-- Times are milliseconds since 1970.

CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    token_hash BYTEA NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    seen_at    BIGINT NOT NULL
);

CREATE TABLE rooms (
    id         TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL
);

-- Everything that happened in a room. The key refuses a second writer of the same seq.
CREATE TABLE room_log (
    room       TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    format     BIGINT NOT NULL,
    entry      TEXT NOT NULL,
    -- The room as it was before this entry, on the first entry and on each that opens a hand.
    checkpoint TEXT,
    PRIMARY KEY (room, seq)
);

CREATE INDEX room_log_checkpoints ON room_log (room, seq) WHERE checkpoint IS NOT NULL;

-- The record of each finished hand, as it is served.
CREATE TABLE hands (
    id          TEXT PRIMARY KEY,
    room        TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    finished_at BIGINT NOT NULL,
    record      TEXT NOT NULL
);

CREATE INDEX hands_by_room ON hands (room, finished_at);

-- Who has had a seat in which room.
CREATE TABLE members (
    room   TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (room, player)
);

CREATE INDEX members_by_player ON members (player);

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BYTEA NOT NULL
);

-- A puzzle is stored when it is first dealt, and never changes.
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    level      TEXT NOT NULL,
    -- YYYY-MM-DD; none for practice.
    day        TEXT,
    created_at BIGINT NOT NULL,
    board      TEXT NOT NULL,
    -- None for a prank.
    solution   TEXT
);

-- A player's first start on a puzzle, and their best solution once they have one.
CREATE TABLE plays (
    puzzle     TEXT NOT NULL REFERENCES puzzles (id) ON DELETE CASCADE,
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    ranked     BIGINT NOT NULL,
    power_ups  BIGINT,
    solved_at  BIGINT,
    PRIMARY KEY (puzzle, player)
);

CREATE INDEX plays_by_player ON plays (player);
