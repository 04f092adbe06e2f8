-- 1 for the days that had results before attempts were counted. They go on being timed from a player's first start.
ALTER TABLE puzzles ADD COLUMN from_first_start BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET from_first_start = 1
WHERE day IN (SELECT day FROM puzzles AS dealt WHERE EXISTS (SELECT 1 FROM results WHERE puzzle = dealt.id));

-- How many attempts the player has begun, and how many they had begun at their best win, if those were counted.
ALTER TABLE plays ADD COLUMN attempts_begun BIGINT NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN attempts BIGINT;

-- Each player's latest attempts, as far as they have been reported.
CREATE TABLE attempts (
    player           TEXT NOT NULL,
    puzzle           TEXT NOT NULL,
    id               TEXT NOT NULL,
    -- Rises with each attempt of this player, at any puzzle.
    number           BIGINT NOT NULL,
    -- How many moves were reported, their digest, and the time that they count for.
    moves            BIGINT NOT NULL,
    digest           TEXT NOT NULL,
    ms               BIGINT NOT NULL,
    -- When the last of them was reported, in the form that `plays` has for a start.
    reported_at      BIGINT NOT NULL,
    process          TEXT NOT NULL,
    process_began_at BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle, id),
    FOREIGN KEY (puzzle, player) REFERENCES plays (puzzle, player) ON DELETE CASCADE
);

-- The ranked results, as in `results`, which older servers read. The lowest score leads.
-- A result without `attempts` has the score that it has there. One with them goes in the 31 unused bits just below the
-- scores of its power-ups, which have room for 500 attempts of 4,000 seconds.
CREATE VIEW ranked_results AS
SELECT puzzle, player, solved_at, counted_score, power_ups, attempts, solved_at - started_at AS ms,
       power_ups * 4294967296 + CASE
           WHEN attempts IS NOT NULL THEN attempts * 4000000 - 2147483648
               + CASE WHEN solved_at - started_at < 4000000 THEN solved_at - started_at ELSE 3999999 END
           WHEN solved_at < started_at THEN 86400000
           WHEN solved_at - started_at > 2147483647 THEN 2147483647 ELSE solved_at - started_at END AS score
FROM plays WHERE ranked = 1 AND power_ups IS NOT NULL;

CREATE INDEX ranked_results_in_order ON plays (
    puzzle,
    (power_ups * 4294967296 + CASE
        WHEN attempts IS NOT NULL THEN attempts * 4000000 - 2147483648
            + CASE WHEN solved_at - started_at < 4000000 THEN solved_at - started_at ELSE 3999999 END
        WHEN solved_at < started_at THEN 86400000
        WHEN solved_at - started_at > 2147483647 THEN 2147483647 ELSE solved_at - started_at END),
    solved_at,
    player
) WHERE ranked = 1 AND power_ups IS NOT NULL;
