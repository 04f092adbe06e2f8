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
