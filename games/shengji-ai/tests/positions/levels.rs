//! What `easy` plays, and what `hard` finds by search.

use paizhuo_shengji::Game::{Forty, Tractor};
use paizhuo_shengji_ai::Level;

use crate::{
    partner::PLAYERS,
    position::{Position, cards},
    tractor, trumps,
};

#[test]
fn easy_plays_as_a_beginner_would() {
    let easy = |own| tractor(own).played_by((Level::Easy, 0));
    assert_eq!(easy("HA H7 H7").lead(), cards("HA"));
    assert_eq!(easy("H9 H7 H7").lead(), cards("H7 H7"));
    assert_eq!(easy("HA HQ H4").follow("3: H0"), cards("HQ"));
    assert_eq!(easy("H0 H4").follow("1: H3, 2: HA, 3: H6"), cards("H0"));
    assert_eq!(easy("H0 H4").follow("1: HA, 2: H3, 3: H6"), cards("H4"));
    assert_eq!(easy("").follow("1: HA, 2: H3, 3: HK"), cards("S3"));
    assert_eq!(trumps(easy("").follow("1: H3, 2: HA, 3: HK")), cards(""));
    assert_eq!(Position::new(Tractor, "H2 C5").played_by((Level::Easy, 0)).declare(""), cards("H2"));
}

#[test]
fn hard_declares_its_long_suit_and_overrides_a_short_one() {
    for &player in &PLAYERS[1..] {
        let hard = |game, hand| Position::new(game, hand).played_by(player).searched();
        assert_eq!(hard(Forty, "H2 C2 C4 C7 C9 CK CA D3").declare(""), cards("C2"));
        assert_eq!(
            hard(Tractor, "H2 H2 H3 H4 H7 H9 H9 HJ HK HA C3 C4 C9 CJ D4 D8 D9 S3").declare("1: S2"),
            cards("H2 H2")
        );
    }
}

#[test]
fn hard_takes_the_first_bank_with_a_strong_hand() {
    for &player in &PLAYERS[1..] {
        for current in ["", "1: S2"] {
            let position = Position::new(Tractor, "JK JK H2 H2 H5 H9 HK C4 C9 CA D3 D8 S6 SQ").without_banker();
            assert_eq!(position.played_by(player).declare(current).len(), 2, "against {current:?}");
        }
    }
}

#[test]
fn hard_buries_losers_and_keeps_trumps_and_aces() {
    let hand = "JK S2 SA SQ S9 S8 S7 S4 S3 H9 H7 H4 CA CQ CQ CJ C9 C8 C6 C4 C3 DA DK DJ DJ D9 D8 D7 D7 D6 D4 D3 DQ";
    for &player in &PLAYERS[1..] {
        let buried = Position::new(Tractor, hand).played_by(player).searched().bury();
        assert!(buried.contains(cards("H9 H7 H4")), "{buried:?}");
        assert_eq!(trumps(buried) + (buried & cards("CA DA")), cards(""));
    }
}

/// It takes every trick however it leads, and the kitty counts twice for each card of the last lead.
#[test]
fn hard_throws_its_last_winners_together_to_multiply_the_kitty() {
    for &player in &PLAYERS[1..] {
        let position = Position::new(Tractor, "JK JK jk").played_by(player).searched().with_points(40);
        let position = position.only_left("H3 H4 H6 H7 H8 H9 C3 C4 C6 C7 C8 C9 D3 D4 HK CK DK");
        assert_eq!(position.lead(), cards("JK JK jk"));
    }
}
