//! The signals that `hard` gives and reads, and the plays that it avoids for its partner's sake.

use paizhuo_shengji::{Game::Tractor, Group, Suit};

use crate::{
    partner::PLAYERS,
    position::{Position, cards, order},
    tractor, trumps,
};

fn hard(position: impl Fn() -> Position) -> impl Iterator<Item = Position> {
    PLAYERS[1..].iter().map(move |&player| position().played_by(player))
}

#[test]
fn asks_for_the_suit_again_only_if_it_holds_the_next_winner() {
    for position in hard(|| tractor("HA HJ H4 H3")) {
        assert_eq!(position.follow("2: HA, 3: H6"), cards("HJ"));
    }
    for position in hard(|| tractor("HJ H9 H4")) {
        assert_ne!(position.follow("2: HA, 3: H6"), cards("HJ"));
    }
}

#[test]
fn leads_the_suit_again_when_its_partner_asks() {
    for position in hard(|| tractor("H7 H4 H3")) {
        let lead = position.after_winning("0: HA, 1: H6, 2: HQ, 3: H8").lead();
        assert_eq!(order().group_of(lead), Some(Group::Plain(Suit::H)));
    }
}

#[test]
fn leaves_its_partners_trumps_alone_with_an_ordinary_hand() {
    for position in hard(|| Position::new(Tractor, "H2 H2 H3 H4 H7 H9 C3 C4 C9 CJ D4 D8 D9 S3 S7")) {
        assert_eq!(position.declare("2: C2"), cards(""));
    }
}

#[test]
fn does_not_draw_only_its_partners_trumps() {
    let left = "S4 S6 HA HQ H9 H8 H6 CA CQ C9 C8 C7 DA DQ D9 D8 D7 D6 D5 D4 H5 C5 C6";
    let position = || Position::new(Tractor, "S9 H7 H4 C3 D3").only_left(&format!("{left} S7 H3 S3 C4"));
    for position in hard(position) {
        assert_eq!(trumps(position.after("0: S7, 1: H3, 2: S3, 3: C4").searched().lead()), cards(""));
    }
}
