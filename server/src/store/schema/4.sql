-- With SQLite, plain entries wait here for a few seconds on their way to room_log. Having no index, this table takes
-- the moves of any number of rooms in one page.
CREATE TABLE new_entries (
    room   TEXT NOT NULL,
    seq    BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    format BIGINT NOT NULL,
    entry  TEXT NOT NULL
);

-- A room's recent chat. Each line has the seq of the log's entry that it was committed with.
CREATE TABLE chat (
    room   TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seq    BIGINT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    -- The list of the speaker's seat, the text and the quick phrase.
    said   TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE INDEX chat_by_player ON chat (player);

-- For how long any server has been running on this database. Ages are measured by this, since a wall clock may be wrong.
CREATE TABLE uptime (ms BIGINT NOT NULL);
INSERT INTO uptime VALUES (0);

-- The room's latest seq at the last sweep, and the uptime of the sweep that first saw it.
ALTER TABLE rooms ADD COLUMN swept_seq BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN used_uptime BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN seen_uptime BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN created_uptime BIGINT NOT NULL DEFAULT 0;
ALTER TABLE removals ADD COLUMN created_uptime BIGINT NOT NULL DEFAULT 0;

-- The server process that saw the start, and when that process began according to the wall clock of `started_at`.
ALTER TABLE plays ADD COLUMN process TEXT NOT NULL DEFAULT '';
ALTER TABLE plays ADD COLUMN process_began_at BIGINT NOT NULL DEFAULT 0;

-- The score under which `result_counts` has this result; none if it doesn't yet.
ALTER TABLE plays ADD COLUMN counted_score BIGINT;

-- The ranked results. A score has the power-ups above its low 32 bits, and the time in those. The lowest leads.
-- A negative time, from a clock that was set back under format 3, counts as a day.
CREATE VIEW results AS
SELECT puzzle, player, solved_at, counted_score,
       power_ups * 4294967296 + CASE WHEN solved_at < started_at THEN 86400000
           WHEN solved_at - started_at > 2147483647 THEN 2147483647 ELSE solved_at - started_at END AS score
FROM plays WHERE ranked = 1 AND power_ups IS NOT NULL;

CREATE INDEX results_in_order ON plays (
    puzzle,
    (power_ups * 4294967296 + CASE WHEN solved_at < started_at THEN 86400000
        WHEN solved_at - started_at > 2147483647 THEN 2147483647 ELSE solved_at - started_at END),
    solved_at,
    player
) WHERE ranked = 1 AND power_ups IS NOT NULL;

CREATE INDEX results_uncounted ON plays (counted_score, puzzle)
    WHERE ranked = 1 AND power_ups IS NOT NULL AND counted_score IS NULL;

-- How many of a puzzle's results have `score / width = slot`, for each of the `count_widths`.
CREATE TABLE result_counts (
    puzzle  TEXT NOT NULL REFERENCES puzzles (id) ON DELETE CASCADE,
    width   BIGINT NOT NULL,
    slot    BIGINT NOT NULL,
    results BIGINT NOT NULL,
    PRIMARY KEY (puzzle, width, slot)
);

CREATE VIEW count_widths (width) AS VALUES (1), (256), (65536), (16777216), (4294967296);

CREATE INDEX hands_by_match_and_time ON hands (match_id, finished_at);
