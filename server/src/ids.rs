//! Random ids and players' secrets.

use std::{fmt, sync::Arc};

use rand::RngExt;
use sha2::{Digest, Sha256};

/// No 0, 1, i, l or o, which are mistaken for each other.
const LETTERS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// This many letters hold 49 random bits.
const LENGTH: usize = 10;

/// An id that is short enough to read aloud.
pub fn random_word() -> String {
    (0..LENGTH).map(|_| char::from(LETTERS[rand::rng().random_range(0..LETTERS.len())])).collect()
}

/// Reads such an id in any case, with spaces or dashes, or with the punctuation that a chat glued to the link.
pub fn read_word(typed: &str) -> Option<String> {
    let word: String = typed.chars().filter(char::is_ascii_alphanumeric).take(LENGTH + 1).collect();
    (word.len() == LENGTH).then(|| word.to_ascii_lowercase())
}

/// A room's id, in lower case. Whoever knows it can enter the room, so logs show only its start.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RoomId(Arc<str>);

impl RoomId {
    pub fn random() -> RoomId {
        RoomId(random_word().into())
    }

    pub fn parse(typed: &str) -> Option<RoomId> {
        read_word(typed).map(|word| RoomId(word.into()))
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
