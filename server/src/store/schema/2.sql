-- Counts the trial writes that are made at a start, and while the database fails.
ALTER TABLE schema_version ADD COLUMN probes BIGINT NOT NULL DEFAULT 0;

-- About how many entries of the log were made at the pace `lockstep`.
ALTER TABLE rooms ADD COLUMN lockstep_entries BIGINT NOT NULL DEFAULT 0;

-- The rooms and players that are gone. Running servers learn of it here, and a room's rows go after it is listed.
CREATE TABLE removals (
    id   TEXT PRIMARY KEY,
    -- `room` or `player`.
    kind TEXT NOT NULL,
    at   BIGINT NOT NULL
);

CREATE INDEX removals_by_time ON removals (at);

CREATE INDEX practice_by_time ON puzzles (created_at) WHERE day IS NULL;

-- Among several servers: which one claimed the room last, and when by the database's clock.
ALTER TABLE rooms ADD COLUMN claimed_by TEXT;
ALTER TABLE rooms ADD COLUMN claimed_at BIGINT NOT NULL DEFAULT 0;
