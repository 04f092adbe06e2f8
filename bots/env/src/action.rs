//! The numbered actions. Renumbering them needs a new [`VERSION`](crate::observation::VERSION).

use std::{fmt, sync::LazyLock};

use paizhuo_shengji::{Card, CardSet, Game, Rules, Suit, Trump};

use crate::Error;

/// One step of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Adds a card to the move.
    Card(Card),
    /// Ends a lead or a declaration. With no card chosen, it passes.
    Done,
    /// Says which copy of the chosen card is called, from 1.
    Copy(u8),
    Bid(i32),
    Trump(Trump),
    Surrender,
}

pub const TRUMPS: [Trump; 5] =
    [Trump::Suit(Suit::D), Trump::Suit(Suit::C), Trump::Suit(Suit::H), Trump::Suit(Suit::S), Trump::None];

/// Each card's number is its index.
static NUMBERED: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let cards = <CardSet>::pack(1).iter().map(Action::Card);
    let bids = Rules::of(Game::Sandaha).bids().map(Action::Bid);
    let calls = (1..=4).map(Action::Copy);
    cards
        .chain([Action::Done])
        .chain(calls)
        .chain(bids)
        .chain(TRUMPS.map(Action::Trump))
        .chain([Action::Surrender])
        .collect()
});

impl Action {
    /// Every action, in the order of their numbers.
    pub fn all() -> &'static [Action] {
        &NUMBERED
    }

    pub fn numbered(number: i64) -> Result<Action, Error> {
        let found = usize::try_from(number).ok().and_then(|number| NUMBERED.get(number));
        found.copied().ok_or_else(|| Error(format!("{number} is no action: they go from 0 to {}", NUMBERED.len() - 1)))
    }

    /// None for a bid or a copy that no game has.
    pub fn number(self) -> Option<usize> {
        match self {
            Action::Card(card) => Some(card.index()),
            _ => NUMBERED.iter().rposition(|&action| action == self),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Card(card) => write!(f, "{card}"),
            Action::Done => f.write_str("done"),
            Action::Copy(nth) => write!(f, "copy {nth}"),
            Action::Bid(points) => write!(f, "bid {points}"),
            Action::Trump(Trump::Suit(suit)) => write!(f, "trump {suit:?}"),
            Action::Trump(Trump::None) => f.write_str("trump none"),
            Action::Surrender => f.write_str("surrender"),
        }
    }
}

/// A set of actions, with a bit for each number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions(u128);

impl Actions {
    /// Each of these cards, and `done` too if `may_end`.
    pub(crate) fn of_cards(cards: CardSet, may_end: bool) -> Actions {
        Actions(u128::from(cards.mask(1)) | u128::from(may_end) << (Card::BIG_JOKER.index() + 1))
    }

    pub fn iter(self) -> impl Iterator<Item = Action> {
        NUMBERED.iter().zip(self.mask()).filter(|&(_, flag)| flag == 1).map(|(&action, _)| action)
    }

    /// 1 or 0 for each action.
    pub fn mask(self) -> impl Iterator<Item = i8> {
        (0..NUMBERED.len()).map(move |number| (self.0 >> number & 1) as i8)
    }

    /// The action, if there is just one.
    pub(crate) fn only(self) -> Option<Action> {
        self.0.is_power_of_two().then(|| NUMBERED[self.0.trailing_zeros() as usize])
    }

    /// Refuses an action that isn't one of these legal ones.
    pub fn check(self, action: Action) -> Result<(), Error> {
        if action.number().is_some_and(|number| self.0 >> number & 1 == 1) {
            return Ok(());
        }
        let named = |action: Action| format!("{} ({action})", action.number().unwrap_or_default());
        let legal = self.iter().map(named).collect::<Vec<_>>().join(", ");
        Err(Error(match legal.is_empty() {
            true => "no action is legal, because nothing is left to choose".to_owned(),
            false => format!("action {} is illegal now; the mask allows {legal}", named(action)),
        }))
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Actions {
        Actions(actions.into_iter().filter_map(Action::number).fold(0, |bits, number| bits | 1 << number))
    }
}
