-- The listed rooms that have a free seat. A row is written with the entries of the log that change it.
CREATE TABLE listings (
    room    TEXT PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    host    TEXT,
    vacancy TEXT NOT NULL,
    -- The lowest is shown first.
    place   BIGINT NOT NULL,
    -- When the room last said that someone was in it.
    seen_at BIGINT NOT NULL
);

CREATE INDEX listings_by_time ON listings (seen_at);

CREATE INDEX rooms_by_creator ON rooms (creator, created_at);

-- It finds a player's latest hands without reading their rows, which are large.
CREATE INDEX hands_with_players ON hands (match_id, finished_at, players, id);
