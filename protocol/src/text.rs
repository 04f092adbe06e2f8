//! Text that people type: names and chat.

use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, VariationSelector};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Code, Refusal};

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 32;
/// The most characters in a line of chat.
pub const MAX_CHAT_CHARS: usize = 500;

/// A player's name: 1 to 32 characters on one line. It identifies nobody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[schemars(extend("minLength" = 1, "maxLength" = MAX_NAME_CHARS))]
pub struct Name(String);

impl Name {
    /// Tidies and checks a name as it was typed.
    pub fn new(typed: &str) -> Result<Name, Refusal> {
        one_line(typed, "a name", MAX_NAME_CHARS).map(Name).map_err(|message| Refusal::new(Code::BadName, message))
    }

    /// The name's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A line of chat: 1 to 500 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[schemars(extend("minLength" = 1, "maxLength" = MAX_CHAT_CHARS))]
pub struct ChatText(String);

impl ChatText {
    /// Tidies and checks a line as it was typed.
    pub fn new(typed: &str) -> Result<ChatText, Refusal> {
        let line = one_line(typed, "a line of chat", MAX_CHAT_CHARS);
        line.map(ChatText).map_err(|message| Refusal::new(Code::BadMessage, message))
    }

    /// The line's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A quick phrase, which each reader's client can show in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Phrase::text` has each one's words")]
pub enum Phrase {
    Hello,
    WellPlayed,
    Thanks,
    Sorry,
    OneMoment,
    BadCards,
    GoodGame,
    OneMore,
}

impl Phrase {
    /// Its words in English, for a client that doesn't know it.
    pub fn text(self) -> ChatText {
        let words = match self {
            Phrase::Hello => "Hello, everyone!",
            Phrase::WellPlayed => "Well played!",
            Phrase::Thanks => "Thanks, partner!",
            Phrase::Sorry => "Sorry, my mistake",
            Phrase::OneMoment => "One moment, please",
            Phrase::BadCards => "What terrible cards",
            Phrase::GoodGame => "Good game!",
            Phrase::OneMore => "One more?",
        };
        ChatText(words.to_owned())
    }
}

/// Trims text, and turns control characters into spaces: they could forge a log line or upset a database.
/// Marks that turn the direction of the text after them are dropped.
pub(crate) fn one_line(typed: &str, what: &str, most: usize) -> Result<String, String> {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let turns = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let blank = |letter: char| letter.is_whitespace() || breaks(letter) || is_invisible(letter);
    let line = typed.replace(turns, "");
    let line = line.trim_start_matches(blank).trim_end_matches(|letter| blank(letter) && !ends_an_emoji(letter));
    let line = line.replace(breaks, " ");
    match line.chars().count() {
        0 if !typed.trim().is_empty() => Err(format!("{what} needs 1 to {most} characters that can be seen")),
        0 => Err(format!("{what} can't be empty: give 1 to {most} characters")),
        count if count > most => Err(format!("{what} has at most {most} characters, and this one has {count}")),
        _ => Ok(line),
    }
}

/// What Unicode says to draw as nothing, with the blank Braille cell, the marks around an annotation, the stand-in for an
/// object and the null notehead, which it leaves out.
fn is_invisible(letter: char) -> bool {
    DefaultIgnorableCodePoint::for_char(letter) || matches!(letter, '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}')
}

/// A variation selector, or a tag in a regional flag. It is invisible, but changes the character before it.
fn ends_an_emoji(letter: char) -> bool {
    VariationSelector::for_char(letter) || matches!(letter, '\u{e0020}'..='\u{e007f}')
}
