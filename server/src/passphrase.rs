//! `--passphrase`, which keeps strangers from creating rooms.

use std::convert::Infallible;

use paizhuo_protocol::{Code, Refusal};
use sha2::{Digest, Sha256};

/// Only a hash is kept and compared, so neither a log nor the time of a comparison tells anything.
#[derive(Clone, Default)]
pub struct Passphrase(Option<[u8; 32]>);

/// Phones add capitals and spaces, and a Chinese keyboard types wide letters and marks. Blank text has no hash.
fn hash(typed: &str) -> Option<[u8; 32]> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '‘' | '’' => '\'',
        _ => letter,
    };
    let plain: String = typed.chars().filter(|letter| !letter.is_whitespace()).map(narrow).collect();
    (!plain.is_empty()).then(|| Sha256::digest(plain.to_lowercase()).into())
}

impl Passphrase {
    /// A blank one asks for nothing.
    pub fn parse(typed: &str) -> Result<Passphrase, Infallible> {
        Ok(Passphrase(hash(typed)))
    }

    pub fn check(&self, typed: Option<&str>) -> Result<(), Refusal> {
        let message = match (self.0, typed.and_then(hash)) {
            (Some(_), None) => "this server needs its `passphrase` to create a room; ask whoever runs it",
            (Some(ours), Some(theirs)) if ours != theirs => "that is not this server's passphrase",
            _ => return Ok(()),
        };
        Err(Refusal::new(Code::BadPassphrase, message))
    }
}
