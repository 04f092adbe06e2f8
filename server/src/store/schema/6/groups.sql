CREATE TABLE puzzle_groups (
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    -- 1 while it admits nobody new.
    closed BIGINT NOT NULL
);

CREATE TABLE group_members (
    group_id TEXT NOT NULL REFERENCES puzzle_groups (id) ON DELETE CASCADE,
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- It rises in the order of joining. The lowest is the owner's, so a group with members always has an owner.
    number   BIGINT NOT NULL,
    PRIMARY KEY (group_id, player)
);

CREATE INDEX group_members_by_player ON group_members (player);

