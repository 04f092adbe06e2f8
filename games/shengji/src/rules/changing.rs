//! House rules: changing a game's preset, and refusing switches that can't be played together.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::{End, Rank, Rules, StartLevel, Switches, cards::RankVisitor};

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
            require(rules.partners_agree(&levels), "partners share a start_level: seats 0 and 2, and seats 1 and 3")?;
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
