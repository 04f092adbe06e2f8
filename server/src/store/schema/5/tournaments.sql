CREATE TABLE tournaments (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    -- None once they have been deleted.
    organiser   TEXT REFERENCES players (id) ON DELETE SET NULL,
    settings    TEXT NOT NULL,
    rounds      BIGINT NOT NULL,
    hands       BIGINT NOT NULL,
    created_at  BIGINT NOT NULL,
    -- The uptime at its latest change.
    used_uptime BIGINT NOT NULL
);

CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- Each change to a tournament takes the next seq. The key refuses one that was decided on an older state.
CREATE TABLE tournament_changes (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    PRIMARY KEY (tournament, seq)
);

-- See `Entry` for the columns.
CREATE TABLE tournament_entries (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    code       TEXT NOT NULL,
    pair       BIGINT NOT NULL,
    withdrawn  BIGINT NOT NULL,
    PRIMARY KEY (tournament, player)
);

CREATE INDEX tournament_entries_by_player ON tournament_entries (player);

CREATE TABLE tournament_rounds (
    deal_set   TEXT PRIMARY KEY REFERENCES deal_sets (id) ON DELETE CASCADE,
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round      BIGINT NOT NULL,
    -- The entries' numbers, by table and side.
    seating    TEXT NOT NULL,
    -- The scores in the same order, once they can't change. They outlast the rooms.
    scores     TEXT,
    UNIQUE (tournament, round)
);

