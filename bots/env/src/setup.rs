//! What all the hands of an environment share.

use paizhuo_shengji::{Deal, Game, Opening, PerSeat, Rules, Seat, StartLevel, Teams};
use paizhuo_shengji_ai::single_hand::{BuiltIn, Hand, playable_levels};
use rand::{CryptoRng, RngExt};
use serde_json::Value;

use crate::{Error, read};

pub struct Setup {
    pub(crate) game: Game,
    pub(crate) rules: Rules,
    /// Whether the rules name the level and the banker. If not, each hand draws its own.
    fixed_level: bool,
    fixed_banker: bool,
    /// None for a seat that the caller plays.
    pub(crate) players: PerSeat<Option<BuiltIn>>,
}

impl Setup {
    /// `switches` is an object, or null. With no `players`, the caller plays every seat.
    pub fn new(game: &str, switches: &Value, players: Option<&[Option<String>]>) -> Result<Setup, Error> {
        let game: Game = read("game", &game.into())?;
        let changes = read::<Option<_>>("rules", switches)?.unwrap_or_default();
        let rules = Rules::of(game).with(&changes).map_err(|bad| Error(format!("rules: {bad}")))?;
        let players = match players {
            Some(names) => seated(&rules, names)?,
            None => PerSeat::new(rules.ring()),
        };
        let is_fixed = |switch| rules.teams == Teams::Solo || switches.get(switch).is_some();
        Ok(Setup { game, fixed_level: is_fixed("start_level"), fixed_banker: is_fixed("first_banker"), rules, players })
    }

    /// A hand with no card dealt yet.
    pub(crate) fn open(&self, rng: &mut impl CryptoRng) -> Hand {
        let mut rules = self.rules.clone();
        if !self.fixed_level {
            let levels = playable_levels(&rules);
            rules.start_level = StartLevel::All(levels[rng.random_range(..levels.len())]);
        }
        if !self.fixed_banker {
            rules.first_banker = Some(rules.ring().after(Seat::FIRST, rng.random_range(..rules.ring().size())));
        }
        let opening = Opening::first(&rules, Deal::shuffled(&rules, rng), 0);
        Hand::open(rules, opening)
    }
}

fn seated(rules: &Rules, names: &[Option<String>]) -> Result<PerSeat<Option<BuiltIn>>, Error> {
    let players: Result<_, String> = names.iter().map(|name| name.as_deref().map(str::parse).transpose()).collect();
    let seats = rules.ring().size();
    let players = PerSeat::from_list(rules.ring(), players.map_err(Error)?)
        .ok_or_else(|| Error(format!("players has {} entries, but the table has {seats} seats", names.len())))?;
    Error::unless(players.as_slice().contains(&None), "players needs None for at least one seat, which you play")?;
    Ok(players)
}
