//! A match in progress, and how facts change it.

mod dealer;
mod judge;
mod playout;
mod viewing;

pub use dealer::{Dealing, Waiting};
pub use judge::Answer;

use crate::{BySeat, Card, Cards, Declaration, Fact, HandResult, Opening, Order, Rules, Seat, Trick, Trump};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Dealing,
    Window,
    ThrownIn,
    Burying,
    Playing,
    Over,
}

/// A trick with the failed throw that began it, if one did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Round {
    trick: Trick,
    attempted: Option<Cards>,
}

/// The whole state of a match, hidden cards included. It can't be serialised: send a [`Table::view`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    opening: Opening,
    stage: Stage,
    turn: u32,
    /// The last turn of the deal, once it is over.
    deal_ended: Option<u32>,
    dealt: usize,
    held: BySeat<Cards>,
    /// Who has answered in the closing window, between hands, or since the last card was dealt.
    answered: BySeat<bool>,
    declaration: Option<Declaration>,
    trump: Option<Trump>,
    banker: Option<Seat>,
    turned: Vec<Card>,
    kitty: Cards,
    /// Who buries, or leads the next trick.
    leader: Seat,
    failed_throw: Option<Cards>,
    round: Option<Round>,
    last_round: Option<(Round, Seat)>,
    points: i32,
    fouls: BySeat<u32>,
    result: Option<HandResult>,
    winners: Option<Vec<Seat>>,
}

impl Table {
    /// The table as the hand of `opening` begins, with no card dealt yet.
    pub fn open(rules: Rules, opening: Opening) -> Table {
        Table {
            rules,
            stage: Stage::Dealing,
            turn: opening.turn,
            deal_ended: None,
            dealt: 0,
            held: BySeat::default(),
            answered: BySeat::default(),
            declaration: None,
            trump: None,
            banker: opening.banker,
            turned: Vec::new(),
            kitty: Cards::EMPTY,
            leader: opening.dealt_first(),
            failed_throw: None,
            round: None,
            last_round: None,
            points: 0,
            fouls: opening.fouls,
            result: None,
            winners: None,
            opening,
        }
    }

    /// The rules of this match.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of the current turn.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Takes in a fact that this table's [`Table::judge`], [`Table::foul`] or [`Table::advance`] gave.
    pub fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Opened(ref opening) => *self = Table::open(self.rules.clone(), (**opening).clone()),
            Fact::Dealt(seat, card) => {
                self.held[seat] += card.into();
                self.dealt += 1;
                self.renew(Stage::Dealing);
            }
            Fact::Passed(seat) => self.answered[seat] = true,
            Fact::Declared(ref declaration) => {
                self.declaration = Some(declaration.clone());
                self.turn += 1;
                match self.stage {
                    Stage::Window => self.answered = BySeat::default(),
                    _ => self.answered[declaration.seat] = true,
                }
            }
            Fact::WindowOpened => self.renew(Stage::Window),
            Fact::ThrownIn => self.renew(Stage::ThrownIn),
            Fact::TrumpSet { trump, banker, ref turned, .. } => {
                (self.trump, self.banker, self.leader) = (Some(trump), Some(banker), banker);
                self.turned = turned.clone();
            }
            Fact::KittyTaken(seat, ref cards) => {
                self.kitty = cards.as_slice().into();
                self.held[seat] += self.kitty;
                self.deal_ended = Some(self.turn);
                self.renew(Stage::Burying);
            }
            Fact::Buried(seat, ref cards) => {
                self.kitty = cards.as_slice().into();
                self.held[seat] -= self.kitty;
                self.renew(Stage::Playing);
            }
            Fact::ThrowFailed { seat, ref cards, penalty } => {
                self.failed_throw = Some(cards.as_slice().into());
                self.points += if self.attacks(seat) { -penalty } else { penalty };
            }
            Fact::Played(seat, ref cards) => self.lay(seat, cards.as_slice().into()),
            Fact::TrickWon(seat, points) => {
                self.points += if self.attacks(seat) { points } else { 0 };
                self.last_round = self.round.take().map(|round| (round, seat));
                self.leader = seat;
            }
            Fact::Foul(seat, _) => self.fouls[seat] = self.fouls[seat].saturating_add(1),
            Fact::Scored(ref result) => {
                self.result = Some((**result).clone());
                self.renew(Stage::Over);
            }
            Fact::MatchOver(ref winners) => {
                self.winners = Some(winners.clone());
                // A match that is called off may end in the middle of a hand.
                if self.stage != Stage::Over {
                    self.renew(Stage::Over);
                }
            }
        }
    }

    fn lay(&mut self, seat: Seat, cards: Cards) {
        self.held[seat] -= cards;
        self.turn += 1;
        if let Some(round) = &mut self.round {
            round.trick.add(cards);
        } else {
            let trick = Trick::new(self.order(), self.rules.ruff, seat, cards);
            self.round = Some(Round { trick, attempted: self.failed_throw.take() });
        }
    }

    fn renew(&mut self, stage: Stage) {
        self.stage = stage;
        self.turn += 1;
        self.answered = BySeat::default();
    }

    /// The order of cards; until trumps are settled, that of the standing declaration.
    fn order(&self) -> Order {
        let trump = self.trump.or(self.declaration.as_ref().map(Declaration::trump));
        Order::new(trump.unwrap_or(Trump::None), self.opening.level())
    }

    fn attacks(&self, seat: Seat) -> bool {
        self.banker.is_some_and(|banker| !banker.sides_with(seat))
    }

    fn to_act(&self) -> Option<Seat> {
        let next = self.round.as_ref().map_or(Some(self.leader), |round| round.trick.to_act());
        next.filter(|_| matches!(self.stage, Stage::Burying | Stage::Playing))
    }

    fn levels(&self) -> BySeat<crate::Rank> {
        let scored = |seat: Seat| self.result.as_ref()?.levels.get(seat.index()).copied();
        BySeat::from_fn(|seat| scored(seat).unwrap_or(self.opening.levels[seat]))
    }
}
