//! House rules: changing a game's preset, and refusing switches that can't be played together.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::{End, Game, Rank, Rules, StartLevel, Switches, Teams, cards::RankVisitor};

/// Switches that can't be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRules(&'static str);

fn require(holds: bool, reason: &'static str) -> Result<(), BadRules> {
    if holds { Ok(()) } else { Err(BadRules(reason)) }
}

impl Rules {
    /// These rules with `switches` changed.
    pub fn with(&self, switches: &Switches) -> Result<Rules, BadRules> {
        let mut rules = switches.over(self);
        for ranks in [&mut rules.must_play, &mut rules.without] {
            ranks.sort_unstable();
            ranks.dedup();
        }
        let seats = rules.ring().size();
        require(rules.teams == self.teams, "teams is set by the game: choose the game friends or sandaha")?;
        rules.check_pack()?;
        if rules.teams == Teams::Solo {
            return rules.check_sandaha().map(|()| rules);
        }
        if self.decks == 1 {
            require(seats == 4, "seats is 4 in classic and forty; tractor and friends take more")?;
            require(rules.decks == 1, "decks is 1 in classic and forty; tractor and friends take 2 to 4")?;
            require(!rules.retake, "retake needs two decks or more, as in tractor and friends")?;
        } else {
            if rules.teams == Teams::Fixed {
                require(matches!(seats, 4 | 6 | 8), "seats is 4, 6 or 8 in tractor; friends takes 5 and 7")?;
            }
            require(seats >= 4, "seats is from 4 to 8 in friends; sandaha takes 3")?;
            if rules.seats != self.seats && switches.decks.is_none() {
                rules.decks = (seats / 2) as u8;
            }
            require(matches!(rules.decks, 2..=4), "decks is 2, 3 or 4 in tractor and friends")?;
        }
        let has_banker = rules.first_banker.is_none_or(|seat| seat.index() < seats);
        require(has_banker, "first_banker is one of the table's seats, which are numbered from 0")?;
        require(rules.max_hands != Some(0), "max_hands is 1 or more, or null for no limit")?;
        let levels = rules.start_levels();
        if let StartLevel::BySeat(list) = &rules.start_level {
            require(list.len() == seats, "a start_level list has one rank for each seat")?;
            require(rules.partners_agree(&levels), "partners share a start_level: the even seats, and the odd seats")?;
            require(rules.first_banker.is_some(), "a start_level list needs first_banker, the number of a seat")?;
        }
        let playable = rules.end == End::HoldA || levels.as_slice().iter().all(|&level| level < Rank::KING);
        require(playable, "start_level is from 2 to Q when reaching K ends the match")?;
        Ok(rules)
    }

    /// The order of cards can't close the gaps of any other pack.
    pub(crate) fn check_pack(&self) -> Result<(), BadRules> {
        if self.teams != Teams::Solo {
            return require(self.without.is_empty(), "without is for sandaha; the other games use the whole pack");
        }
        let is_known = matches!(*self.without, [Rank::THREE, Rank::FOUR] | [Rank::THREE, Rank::FOUR, Rank::SIX]);
        require(is_known, r#"without is ["3", "4"] or ["3", "4", "6"]"#)
    }

    /// A switch about levels or declaring may be given its preset value, so that a client can send back every switch.
    fn check_sandaha(&self) -> Result<(), BadRules> {
        let preset = Rules::of(Game::Sandaha);
        require(self.ring().size() <= 4, "seats is 3 or 4 in sandaha")?;
        require(self.decks == preset.decks, "decks is 2 in sandaha")?;
        require(self.max_hands > Some(0), "max_hands is 1 or more in sandaha, where nothing else ends the match")?;
        require(self.twos, "twos are always trumps in sandaha")?;
        require(self.scoring == preset.scoring, "scoring is about levels, and sandaha has none; see stakes")?;
        require(self.end == preset.end, "end is about levels, and sandaha has none; see max_hands")?;
        require(self.must_play == preset.must_play, "must_play is about levels, and sandaha has none")?;
        require(self.start_level == preset.start_level, "start_level is about levels, and sandaha has none")?;
        require(self.hook == preset.hook, "hook is about levels, and sandaha has none")?;
        require(self.first_banker.is_none(), "first_banker can't be set in sandaha, where the lowest bidder banks")?;
        require(self.no_declaration == preset.no_declaration, "no_declaration is about declaring; sandaha has none")?;
        require(!self.retake, "retake is about declaring; sandaha has none")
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
