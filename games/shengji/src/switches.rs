//! House rules: changes to a game's preset, as a host writes them.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::{
    End, Follow, Fouls, Kitty, NoDeclaration, Rank, Ruff, Rules, Scoring, Seat, Sides, StartLevel, ThrowPenalty,
    cards::RankVisitor,
};

/// Declares [`Switches`] with an optional field for each of [`Rules`], so that the two can't drift apart.
macro_rules! switches {
    ($($name:ident: $type:ty,)*) => {
        /// The switches to change. Those left out stay as they are.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(deny_unknown_fields, expecting = "an object of switches")]
        pub struct Switches {$(
            #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            $name: Option<$type>,
        )*}

        // A derived schema would let every switch be null.
        impl JsonSchema for Switches {
            fn schema_name() -> Cow<'static, str> {
                "Switches".into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                json_schema!({
                    "description": "The switches to change. Those left out stay as they are.",
                    "type": "object",
                    "properties": {$((stringify!($name)): generator.subschema_for::<$type>(),)*},
                    "additionalProperties": false,
                })
            }
        }

        impl Switches {
            fn over(&self, rules: &Rules) -> Rules {
                Rules {$($name: self.$name.as_ref().unwrap_or(&rules.$name).to_owned(),)* seats: rules.seats}
            }
        }
    };
}

switches! {
    decks: u8,
    throws: bool,
    scoring: Scoring,
    kitty: Kitty,
    no_declaration: NoDeclaration,
    end: End,
    follow: Follow,
    ruff: Ruff,
    throw_penalty: ThrowPenalty,
    must_play: Vec<Rank>,
    start_level: StartLevel,
    first_banker: Option<Seat>,
    max_hands: Option<u32>,
    fouls: Fouls,
}

/// Tells a switch that is set to `null` from one that is left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// Switches that can't be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRules(&'static str);

impl Rules {
    /// These rules with `switches` changed.
    pub fn with(&self, switches: &Switches) -> Result<Rules, BadRules> {
        let mut rules = switches.over(self);
        rules.must_play.sort_unstable();
        rules.must_play.dedup();
        let require = |holds: bool, reason| if holds { Ok(()) } else { Err(BadRules(reason)) };
        require(rules.decks == self.decks, "decks is set by the game: classic and forty have 1, tractor has 2")?;
        require(rules.max_hands != Some(0), "max_hands is 1 or more, or null for no limit")?;
        let levels = rules.start_levels();
        if let StartLevel::BySeat(list) = &rules.start_level {
            require(list.len() == rules.ring().size(), "a start_level list has one rank for each of the 4 seats")?;
            let partners_agree = levels.iter().all(|(seat, &level)| {
                Sides::of(rules.ring(), seat).bankers().into_iter().all(|partner| levels[partner] == level)
            });
            require(partners_agree, "partners share a start_level: seats 0 and 2, and seats 1 and 3")?;
            require(rules.first_banker.is_some(), "a start_level list needs first_banker, a seat from 0 to 3")?;
        }
        let playable = rules.end == End::HoldA || levels.as_slice().iter().all(|&level| level < Rank::KING);
        require(playable, "start_level is from 2 to Q when reaching K ends the match")?;
        Ok(rules)
    }
}

impl<'de> Deserialize<'de> for StartLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StartLevel, D::Error> {
        struct OneOrList;

        impl<'de> de::Visitor<'de> for OneOrList {
            type Value = StartLevel;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a rank, or a list of ranks by seat")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<StartLevel, E> {
                RankVisitor.visit_str(text).map(StartLevel::All)
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<StartLevel, E> {
                RankVisitor.visit_u64(number).map(StartLevel::All)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<StartLevel, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(StartLevel::BySeat)
            }
        }

        deserializer.deserialize_any(OneOrList)
    }
}
