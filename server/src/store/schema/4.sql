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
