//! Cards, ranks and trumps as people type them: with symbols, in Chinese or in full-width letters.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use unicode_normalization::UnicodeNormalization;

use super::{Card, ParseCardError, Rank, Suit, Trump};

/// Each standard spelling, with the others that mean the same.
const SYNONYMS: [(&str, &[&str]); 16] = [
    ("D", &["♦", "♢", "方块", "方塊", "方片"]),
    ("C", &["♣", "♧", "梅花", "草花"]),
    ("H", &["♥", "♡", "❤", "红桃", "紅桃", "红心", "紅心"]),
    ("S", &["♠", "♤", "黑桃"]),
    ("jk", &["小王", "小鬼"]),
    ("JK", &["大王", "大鬼"]),
    ("none", &["无主", "無主"]),
    ("2", &["二"]),
    ("3", &["三"]),
    ("4", &["四"]),
    ("5", &["五"]),
    ("6", &["六"]),
    ("7", &["七"]),
    ("8", &["八"]),
    ("9", &["九"]),
    ("10", &["十"]),
];
/// A phone puts one of these after a suit's symbol, to draw it as text or as an emoji.
const PRESENTATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

fn standard(typed: &str) -> String {
    let mut text: String = typed.nfkc().filter(|letter| !PRESENTATION_SELECTORS.contains(letter)).collect();
    for (standard, others) in SYNONYMS {
        if let Some(other) = others.iter().find(|&other| text.contains(other)) {
            text = text.replace(other, standard);
        }
    }
    text.trim().to_owned()
}

/// The suit may come before the rank or after it.
pub(crate) fn card(typed: &str) -> Result<Card, ParseCardError> {
    let name = standard(typed);
    let rank_first = || {
        let mut letters = name.chars();
        let suit = Suit::from_letter(letters.next_back()?)?;
        Some(Card::new(suit, letters.as_str().parse().ok()?))
    };
    name.parse().or_else(|error: ParseCardError| rank_first().ok_or_else(|| error.quoting(typed)))
}

fn rank(typed: &str) -> Result<Rank, ParseCardError> {
    standard(typed).parse().map_err(|error: ParseCardError| error.quoting(typed))
}

fn trump(typed: &str) -> Result<Trump, ParseCardError> {
    let name = standard(typed);
    if name.eq_ignore_ascii_case("none") {
        return Ok(Trump::None);
    }
    let suit = name.parse().ok().and_then(Suit::from_letter);
    suit.map(Trump::Suit).ok_or_else(|| ParseCardError::new(typed, "a trump suit: D, C, H, S or none"))
}

impl<'de> Deserialize<'de> for Trump {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Trump, D::Error> {
        trump(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Reads a rank from a string, or from a number as in `"start_level": 5`.
pub(crate) struct RankVisitor;

impl de::Visitor<'_> for RankVisitor {
    type Value = Rank;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a rank such as \"5\" or \"K\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Rank, E> {
        rank(text).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Rank, E> {
        self.visit_str(&number.to_string())
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rank, D::Error> {
        deserializer.deserialize_any(RankVisitor)
    }
}
