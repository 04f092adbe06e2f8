-- The hash of the guest's recovery code.
ALTER TABLE players ADD COLUMN recovery_hash BYTEA;

CREATE UNIQUE INDEX players_by_recovery ON players (recovery_hash);

-- The further tokens that a recovery code has been exchanged for.
CREATE TABLE devices (
    token_hash BYTEA PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);

CREATE INDEX devices_by_player ON devices (player);

-- The guest who created the room, if a token was given.
ALTER TABLE rooms ADD COLUMN creator TEXT;

-- Where each match stands. It is written with the entries of the log that change it.
CREATE TABLE matches (
    id        TEXT PRIMARY KEY,
    room      TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    played_at BIGINT NOT NULL,
    standing  TEXT NOT NULL,
    -- The list of the players' ids by seat.
    players   TEXT NOT NULL
);

CREATE INDEX matches_by_room ON matches (room);

-- The people and bots who have had a seat in a match.
CREATE TABLE match_players (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player   TEXT NOT NULL,
    seat     BIGINT NOT NULL,
    -- 1 while the match goes on with them in that seat.
    playing  BIGINT NOT NULL,
    PRIMARY KEY (match_id, player)
);

CREATE INDEX match_players_by_player ON match_players (player);

-- A hand's match, its line on the score sheet, and the list of the players' ids by seat.
ALTER TABLE hands ADD COLUMN match_id TEXT;
ALTER TABLE hands ADD COLUMN line TEXT;
ALTER TABLE hands ADD COLUMN players TEXT;

CREATE INDEX hands_by_match ON hands (match_id);

CREATE TABLE reviews (
    hand   TEXT NOT NULL REFERENCES hands (id) ON DELETE CASCADE,
    seat   BIGINT NOT NULL,
    review TEXT NOT NULL,
    PRIMARY KEY (hand, seat)
);
