//! Reading `--rules`: `name=value` pairs, in which a value may be a list. A JSON object reads the same way.

use paizhuo_shengji::{Game, Rules};
use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;

/// Shells strip quotes and people leave brackets out, so these only separate words.
const SEPARATORS: &str = ",;、\"'“”‘’[](){}";

/// Each switch's value as JSON. The caller checks the names and the values.
pub fn parse(typed: &str) -> Result<Map<String, Value>, &'static str> {
    let text = typed.nfkc().collect::<String>().to_lowercase().replace(['=', ':'], " = ");
    let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let preset = json!(Rules::of(Game::Classic));
    let mut switches = Map::new();
    let mut rest = &words[..];
    while let [name, "=", after @ ..] = rest {
        let next_name = after.iter().position(|&word| word == "=").map_or(after.len(), |sign| sign.saturating_sub(1));
        let name = name.replace('-', "_");
        // JSON's null is the same as leaving a switch out.
        if after[..next_name] != ["null"] {
            let value = value(&preset[&name], &after[..next_name]);
            switches.insert(name, value);
        }
        rest = &after[next_name..];
    }
    if rest.is_empty() { Ok(switches) } else { Err("give name=value, such as fouls=forfeit or must_play=5,10,K") }
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(letter)
}

/// The switch's value in a `preset` tells what kind of value the `words` are meant as.
fn value(preset: &Value, words: &[&str]) -> Value {
    match (preset, words) {
        (Value::Bool(_), ["true" | "yes" | "on" | "1"]) => true.into(),
        (Value::Bool(_), ["false" | "no" | "off" | "0"]) => false.into(),
        (Value::Null, ["none"]) => Value::Null,
        (Value::Array(_), ["none"]) => json!([]),
        (Value::Array(_), _) | (_, [_, _, ..]) => words.into(),
        (_, [word]) => word.parse::<i64>().map_or_else(|_| json!(word), Value::from),
        (_, []) => "".into(),
    }
}
