//! The first stage of a hand: dealing, declaring, and the closing window.

use super::{Stage, Table};
use crate::{Card, Declaration, Fact, Illegal, NoDeclaration, Seat, Trump, declare::turn_kitty};

const MAX_REDEALS: u8 = 3;

impl Table {
    /// While cards are being dealt, the seat that got the latest.
    pub fn receiver(&self) -> Option<Seat> {
        self.dealt_last.filter(|_| self.stage == Stage::Dealing)
    }

    /// The dealer's next step: a card, the opening of the window or the auction, or the end of the deal.
    /// It is empty outside the deal.
    pub fn advance(&self) -> Vec<Fact> {
        let (hands, kitty) = self.hands_and_kitty();
        let next = self.dealt_last.map_or(self.opening.dealt_first(), |seat| self.rules.ring().next(seat));
        match (self.stage, hands.get(self.dealt)) {
            (Stage::Dealing, Some(&card)) => vec![Fact::Dealt(next, card)],
            (Stage::Dealing, None) if self.is_solo() => vec![Fact::AuctionOpened],
            (Stage::Dealing, None) if self.trump.is_none() => vec![Fact::WindowOpened],
            (Stage::Dealing | Stage::Window, _) => self.end_deal(kitty),
            _ => Vec::new(),
        }
    }

    /// The cards to deal, and the kitty.
    pub(super) fn hands_and_kitty(&self) -> (&[Card], &[Card]) {
        let deck = &self.opening.deal.deck;
        deck.split_at(deck.len().saturating_sub(self.rules.kitty_size()))
    }

    /// Every declaration that `seat` could make now, and then the pass.
    pub(super) fn declare_options(&self, seat: Seat) -> Vec<Vec<Card>> {
        let standing = self.declaration.as_ref();
        let mut options = Declaration::possible(&self.rules, self.opening.level(), standing, seat, self.held[seat]);
        options.push(Vec::new());
        options
    }

    pub(super) fn declare(&self, seat: Seat, cards: &[Card], turn: Option<u32>) -> Result<Vec<Fact>, Illegal> {
        if self.is_solo() {
            return Err(Illegal::BadDeclaration("nobody declares in sandaha: the lowest bidder names trumps"));
        }
        if turn.is_some_and(|turn| turn < self.opening.turn) {
            return Err(Illegal::BadDeclaration("that turn belongs to an earlier deal"));
        }
        let level = self.opening.level();
        let shown = Declaration::show(&self.rules, level, self.declaration.as_ref(), seat, self.held[seat], cards)?;
        if !matches!(self.stage, Stage::Dealing | Stage::Window) {
            return Err(Illegal::BadDeclaration("the deal is over, and it is too late to declare"));
        }
        let trump = shown.trump();
        let banker = self.banker.unwrap_or(seat);
        let mut facts = vec![Fact::Declared(shown)];
        // With one deck nothing can override it, so trumps are settled at once.
        if self.rules.decks == 1 {
            facts.push(Fact::TrumpSet { trump, level, banker, turned: Vec::new() });
            if self.stage == Stage::Window {
                facts.extend(self.after(&facts).advance());
            }
        }
        Ok(facts)
    }

    fn end_deal(&self, kitty: &[Card]) -> Vec<Fact> {
        let declarer = self.declaration.as_ref().map(|declaration| declaration.seat);
        let banker = self.banker.or(declarer).unwrap_or(self.opening.dealt_first());
        let level = self.opening.level();
        let (trump, turned) = match (&self.declaration, self.rules.no_declaration) {
            (Some(declaration), _) => (declaration.trump(), Vec::new()),
            (None, NoDeclaration::RandomSuit) => (Trump::Suit(self.opening.deal.suit), Vec::new()),
            (None, NoDeclaration::NoTrump) => (Trump::None, Vec::new()),
            (None, NoDeclaration::Redeal) if self.opening.redeals < MAX_REDEALS => return vec![Fact::ThrownIn],
            (None, NoDeclaration::Redeal | NoDeclaration::TurnKitty) => turn_kitty(kitty, level),
        };
        let settled = self.trump.is_none().then_some(Fact::TrumpSet { trump, level, banker, turned });
        settled.into_iter().chain([Fact::KittyTaken(banker, kitty.to_vec())]).collect()
    }
}
