//! Random ids, the names of seats, and players' secrets.

use std::{fmt, sync::Arc};

use rand::RngExt;
use sha2::{Digest, Sha256};

/// No 0, 1, i, l or o, which are mistaken for each other.
const LETTERS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// This many letters hold 49 random bits.
const LENGTH: usize = 10;

/// What seat number `index` is called in English. At a table of four it is a wind, which clients translate.
pub fn seat_name(index: usize, table_size: usize) -> String {
    const WINDS: [&str; 4] = ["East", "North", "West", "South"];
    if table_size == WINDS.len() { WINDS[index].to_owned() } else { format!("Seat {}", index + 1) }
}

/// An id that is short enough to read aloud.
pub fn random_short_id() -> String {
    (0..LENGTH).map(|_| char::from(LETTERS[rand::rng().random_range(0..LETTERS.len())])).collect()
}

/// Reads such an id in any case, with spaces or dashes, or with the punctuation that a chat app added to the link.
pub fn parse_short_id(typed: &str) -> Option<String> {
    let id: String = typed.chars().filter(char::is_ascii_alphanumeric).take(LENGTH + 1).collect();
    (id.len() == LENGTH).then(|| id.to_ascii_lowercase())
}

/// The id of a match, in the form that a record's has.
pub fn random_hex() -> String {
    format!("{:032x}", rand::rng().random::<u128>())
}

/// Reads the id of a record or a match.
pub fn parse_hex(typed: &str) -> Option<String> {
    typed.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| typed.to_ascii_lowercase())
}

/// A room's id, in lower case. Whoever knows it can enter the room, so logs show only its start.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RoomId(Arc<str>);

impl RoomId {
    pub fn random() -> RoomId {
        RoomId(random_short_id().into())
    }

    pub fn parse(typed: &str) -> Option<RoomId> {
        parse_short_id(typed).map(|id| RoomId(id.into()))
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

/// The secret that makes another device the same guest: two short ids, so 99 random bits. It has no `Debug` either.
pub struct RecoverySecret(String);

impl RecoverySecret {
    pub fn random() -> RecoverySecret {
        RecoverySecret(random_short_id() + &random_short_id())
    }

    /// Takes any letter case, anything between the letters, and the full-width ones of a Chinese keyboard.
    pub fn new(typed: &str) -> RecoverySecret {
        let narrow = |letter: char| match letter {
            '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
            _ => letter,
        };
        RecoverySecret(typed.chars().map(narrow).filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase())
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }

    /// The code for its owner, in groups of four.
    pub fn reveal(self) -> String {
        let groups = self.0.as_bytes().chunks(4).map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join("-").to_uppercase()
    }
}
