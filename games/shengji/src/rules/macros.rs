//! The macros that turn a switch's definition into its fields, its parser and its description.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{StartLevel, Switches};
use crate::{Rank, Ring, Seat};

/// Declares an enum whose values are words on the wire.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS, JsonSchema)]
        #[non_exhaustive]
        pub enum $name { $($(#[$value_doc])* #[serde(rename = $word)] $value,)* }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                deserializer.deserialize_str(macros::OneOf(&[$(($word, $name::$value),)*]))
            }
        }

        impl macros::SwitchType for $name {
            const VALUES: &[$name] = &[$($name::$value,)*];
        }
    };
}

/// Declares `Rules`, `Switches` and `Rules::definitions` from one list of switches.
macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr $(, unused_if($($other:ident: $value:expr),+))?;)*) => {
        /// The value of every switch. Make one with [`Rules::of`] and [`Rules::with`].
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
        #[schemars(description = "The value of every switch.")]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$doc])* pub $name: $type,)*
        }

        /// The switches to change. Those left out stay as they are.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(deny_unknown_fields, expecting = "an object of switches")]
        pub struct Switches {$(
            #[serde(default, deserialize_with = "macros::present", skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            $name: Option<$type>,
        )*}

        // A derived schema would let every switch be null.
        impl JsonSchema for Switches {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                "Switches".into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({
                    "description": "The switches to change. Those left out stay as they are.",
                    "type": "object",
                    "properties": {$((stringify!($name)): generator.subschema_for::<$type>(),)*},
                    "additionalProperties": false,
                })
            }
        }

        impl Switches {
            /// `rules` with these changes, unchecked.
            pub(crate) fn over(&self, rules: &Rules) -> Rules {
                Rules {$($name: self.$name.as_ref().unwrap_or(&rules.$name).to_owned(),)*}
            }
        }

        impl Rules {
            fn defaults() -> Rules {
                Rules {$($name: $default,)*}
            }

            /// The games, and each switch's `kind`, `values` and `unused_if`, for the web client and the tests.
            #[doc(hidden)]
            pub fn definitions() -> impl Serialize {
                #[derive(Serialize)]
                struct ByName {$($name: macros::Definition<$type>,)*}

                let switches = ByName {$(
                    $name: macros::Definition::new($default, vec![
                        $($(Switches { $other: Some($value), ..Switches::default() },)+)?
                    ]),
                )*};
                macros::Definitions { games: <Game as macros::SwitchType>::VALUES, switches }
            }
        }
    };
}

pub(super) use {choice, switches};

/// Reads one of these words in any letter case. Its error lists them all.
pub(super) struct OneOf<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy> de::Visitor<'_> for OneOf<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<&str> = self.0.iter().map(|&(word, _)| word).collect();
        write!(f, "one of `{}`", words.join("`, `"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        let found = self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, value)| value).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// Tells a switch that is set to `null` from one that is left out.
pub(super) fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// The serde default of a switch that is on.
pub(super) fn on() -> bool {
    true
}

/// A type that a switch can have.
pub(super) trait SwitchType: Clone + PartialEq + 'static {
    /// What the web client calls this type.
    const KIND: &str = "choice";
    /// Every value of a choice. The other kinds list none.
    const VALUES: &[Self] = &[];
}

impl SwitchType for bool {
    const VALUES: &[bool] = &[false, true];
}

impl SwitchType for Ring {
    const KIND: &str = "size";
}

impl SwitchType for u8 {
    const KIND: &str = "size";
}

impl SwitchType for Vec<Rank> {
    const KIND: &str = "ranks";
}

impl SwitchType for StartLevel {
    const KIND: &str = "levels";
}

impl SwitchType for Option<Seat> {
    const KIND: &str = "seat";
}

impl SwitchType for Option<u32> {
    const KIND: &str = "limit";
}

#[derive(Serialize)]
pub(super) struct Definitions<T> {
    pub games: &'static [super::Game],
    pub switches: T,
}

#[derive(Serialize)]
pub(super) struct Definition<T> {
    kind: &'static str,
    /// The default comes first.
    values: Vec<T>,
    unused_if: Vec<Switches>,
}

impl<T: SwitchType> Definition<T> {
    pub(super) fn new(default: T, unused_if: Vec<Switches>) -> Self {
        let mut values = T::VALUES.to_vec();
        values.sort_by_key(|value| *value != default);
        Definition { kind: T::KIND, values, unused_if }
    }
}
