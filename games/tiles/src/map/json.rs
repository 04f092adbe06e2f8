//! JSON as people save it, with errors that say where.

use std::fmt::Display;

use serde_json::Value;

use super::error::BadMap;

/// Reads UTF-8, or the encoding that a byte-order mark names.
pub fn parse(bytes: &[u8]) -> Result<Value, BadMap> {
    // Invalid bytes are replaced. Every field that is read is ASCII, so a title in another encoding does no harm.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let not_json = |error| BadMap::new(format!("it isn't JSON: {error} (UTF-16 needs a byte-order mark)"));
    match text.trim_end() {
        "" => Err(BadMap::new("it is empty")),
        text => serde_json::from_str(text).map_err(not_json),
    }
}

/// A value and the path to it. A missing one is null.
pub struct Field<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn named(value: &'a Value, name: &str) -> Field<'a> {
        Field { value, path: name.to_owned() }
    }

    pub fn get(&self, key: &str) -> Field<'a> {
        let dot = if self.path.is_empty() { "" } else { "." };
        Field { value: &self.value[key], path: format!("{}{dot}{}", self.path, brief(key.escape_debug())) }
    }

    pub fn is_missing(&self) -> bool {
        self.value.is_null()
    }

    pub fn present(self) -> Option<Field<'a>> {
        (!self.is_missing()).then_some(self)
    }

    pub fn has_numbered_key(&self) -> bool {
        self.value.as_object().is_some_and(|fields| fields.keys().any(|key| key.trim().parse::<i64>().is_ok()))
    }

    pub fn items(&self) -> Result<impl Iterator<Item = Field<'a>>, BadMap> {
        let items = self.value.as_array().ok_or_else(|| self.is_not("a list"))?;
        Ok(items.iter().enumerate().map(|(at, value)| Field { value, path: format!("{}[{at}]", self.path) }))
    }

    /// The entries of an object whose keys are numbers, in numeric order.
    pub fn numbered<T: TryFrom<i64> + Ord + Copy>(&self) -> Result<Vec<(T, Field<'a>)>, BadMap> {
        let mut entries = Vec::new();
        for key in self.value.as_object().ok_or_else(|| self.is_not("an object"))?.keys() {
            let owner = if self.path.is_empty() { "the layers" } else { &self.path };
            let key_field = Field { value: &key.as_str().into(), path: format!("a key of {owner}") };
            entries.push((key_field.number()?, self.get(key)));
        }
        entries.sort_by_key(|(number, _)| *number);
        Ok(entries)
    }

    /// A whole number, however it is written: `8`, `8.0` or `"8"`.
    pub fn number<T: TryFrom<i64>>(&self) -> Result<T, BadMap> {
        let number = self.value.as_f64().or_else(|| self.value.as_str()?.trim().parse().ok());
        let whole = number.filter(|number| number.fract() == 0.0).ok_or_else(|| self.is_not("a whole number"))?;
        let out_of_range = || BadMap::new(format!("{} is {}, which is out of range", self.path, brief(self.value)));
        T::try_from(whole as i64).map_err(|_| out_of_range())
    }

    /// False when missing.
    pub fn flag(&self) -> Result<bool, BadMap> {
        match self.value.to_string().trim_matches(['"', ' ']).to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" | "null" => Ok(false),
            _ => Err(self.is_not("true or false")),
        }
    }

    fn is_not(&self, expected: &str) -> BadMap {
        BadMap::new(match self.value {
            Value::Null => format!("{} is missing", self.path),
            value => format!("{} is {}, which is not {expected}", self.path, brief(value)),
        })
    }
}

/// Enough of the file's text to find it by.
fn brief(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
