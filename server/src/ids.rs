//! Room ids and players' secrets.

use std::{fmt, sync::Arc};

use rand::RngExt;
use sha2::{Digest, Sha256};

/// No 0, 1, i, l or o, which are mistaken for each other.
const ROOM_LETTERS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// This many letters hold 49 random bits.
const ROOM_LENGTH: usize = 10;

/// A room's id, in lower case. Whoever knows it can enter the room, so logs show only its start.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RoomId(Arc<str>);

impl RoomId {
    pub fn random() -> RoomId {
        let letter = |_| char::from(ROOM_LETTERS[rand::rng().random_range(0..ROOM_LETTERS.len())]);
        RoomId((0..ROOM_LENGTH).map(letter).collect::<String>().into())
    }

    /// Reads an id in any case, with spaces or dashes, or with the punctuation that a chat glued to the link.
    pub fn parse(typed: &str) -> Option<RoomId> {
        let id: String = typed.chars().filter(char::is_ascii_alphanumeric).take(ROOM_LENGTH + 1).collect();
        (id.len() == ROOM_LENGTH).then(|| RoomId(id.to_ascii_lowercase().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}…", &self.0[..4])
    }
}

/// A player's secret. It has no `Debug` and no `Display`, so it can't slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        let [high, low]: [u128; 2] = rand::rng().random();
        Token(format!("{high:032x}{low:032x}"))
    }

    pub fn new(sent: &str) -> Token {
        Token(sent.trim().to_owned())
    }

    /// What the database keeps. A token is random, so a fast hash with no salt is enough.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }

    /// The secret, for its owner.
    pub fn reveal(self) -> String {
        self.0
    }
}
