//! One position for each thing that a player expects of `normal`. The expected answers are model-labelled.

mod friends;
mod habits;
mod levels;
mod partner;
mod position;
mod sandaha;

use paizhuo_shengji::{
    Cards,
    Game::{Classic, Forty, Tractor},
    Group,
};
use position::{Position, cards, order};

/// Eighteen cards with no hearts, no pair and no winner, to which a position adds its own.
const FILLER: &str = "S3 S4 S6 S8 S9 SJ C3 C4 C6 C8 C9 CJ D3 D4 D6 D8 D9 DJ";
/// The same for one deck, in eight cards.
const SHORT_FILLER: &str = "S3 S6 C3 C6 C8 D3 D6 D8";

/// The position in both sizes of game.
fn both(own: &str) -> [Position; 2] {
    [Position::new(Forty, &format!("{own} {SHORT_FILLER}")), tractor(own)]
}

fn tractor(own: &str) -> Position {
    Position::new(Tractor, &format!("{own} {FILLER}"))
}

fn trumps(cards: Cards) -> Cards {
    order().within(cards, Group::Trumps)
}

#[test]
fn waits_for_a_long_suit_before_declaring() {
    assert_eq!(Position::new(Tractor, "H2 C5").declare(""), cards(""));
    assert_eq!(Position::new(Tractor, "H2 H4 C5 C6 D3 D9 S4 SK").declare(""), cards(""));
    assert_eq!(Position::new(Tractor, "H2 H4 H7 H9 HK C5 D3 S4").declare(""), cards("H2"));
    assert_eq!(Position::new(Classic, "H2 C2 C4 C7 CK").declare(""), cards("C2"));
}

#[test]
fn declares_an_average_suit_only_as_the_deal_ends() {
    assert_eq!(Position::new(Classic, "H2 H4 H7 C3 C4 C9 D3 D4").declare(""), cards(""));
    assert_eq!(Position::new(Classic, "H2 H4 H7 C3 C4 C9 D3 D4 D8 S3 S4 S9").declare(""), cards("H2"));
}

#[test]
fn reinforces_its_own_declaration() {
    assert_eq!(Position::new(Tractor, "H2 H2 H4 H7 H9 C3").declare("0: H2"), cards("H2 H2"));
}

#[test]
fn overrides_only_when_its_hand_warrants_it() {
    let hand = "H2 H2 H3 H4 H7 H9 HK C3 C4 C9 CJ D4 D8 D9 S3";
    assert_eq!(Position::new(Tractor, hand).declare("1: S2"), cards("H2 H2"));
    assert_eq!(Position::new(Tractor, hand).declare("2: C2"), cards(""));
    assert_eq!(Position::new(Tractor, "H2 H2 H3 S3 S4 S7 S9 SK C4 D8").declare("1: S2"), cards(""));
}

#[test]
fn retakes_the_kitty_unless_the_trumps_suit_it_better() {
    assert_eq!(tractor("H2 H2 H3 H4 H7 H9 HK").retaking().declare("1: S2"), cards("H2 H2"));
    assert_eq!(tractor("H2 H2 S5 S7 SQ SK SA").retaking().declare("1: S2"), cards(""));
}

#[test]
fn names_no_trump_with_high_cards_and_no_suit() {
    let hand = "JK JK jk C2 D2 H2 HA CA DA H3 H6 H8 H9 C4 C7 C9 CJ D3 D5 D8 DQ S4 S7 HQ CQ";
    assert_eq!(Position::new(Tractor, hand).declare("1: S2"), cards("JK JK"));
    assert_eq!(tractor("JK JK H3 H4 H6 H8 H9").declare("1: S2"), cards(""));
}

#[test]
fn buries_a_short_suit_and_keeps_aces_pairs_and_trumps() {
    let hand = "JK S2 SA SQ S9 S8 S7 S4 S3 H9 H7 H4 CA CQ CQ CJ C9 C8 C6 C4 C3 DA DK DJ DJ D9 D8 D7 D7 D6 D4 D3 DQ";
    let buried = Position::new(Tractor, hand).bury();
    assert!(buried.contains(cards("H9 H7 H4")), "{buried:?}");
    assert_eq!(trumps(buried) + (buried & cards("CA DA CQ DJ D7")), cards(""));
}

#[test]
fn buries_points_only_behind_strong_trumps() {
    let plain = "HK H0 CQ CJ C0 C9 C8 C7 C6 C4 C3 DQ DJ D0 D9 D8 D7 D6 D4 D3";
    let strong = Position::new(Tractor, &format!("{plain} JK JK jk S2 S2 H2 C2 SA SK SQ S9 S8 S7")).bury();
    let weak = Position::new(Tractor, &format!("{plain} S3 S4 S6 S7 S8 S9 CA CA DA DA CK DK HA")).bury();
    assert_eq!((strong.points(), weak.points()), (20, 0));
}

#[test]
fn leads_a_sure_winner() {
    assert_eq!(tractor("HA H7 H4").lead(), cards("HA"));
}

#[test]
fn counts_cards_to_find_a_winner() {
    let position = Position::new(Forty, &format!("HK H4 {SHORT_FILLER}"));
    assert_eq!(position.after("1: HA, 2: H3, 3: H6, 0: H7").lead(), cards("HK"));
}

#[test]
fn leads_high_pairs_and_tractors_whole() {
    assert_eq!(tractor("HK HK H7 H4 H3").lead(), cards("HK HK"));
    assert_eq!(tractor("H9 H9 H8 H8 H3").lead(), cards("H9 H9 H8 H8"));
}

#[test]
fn throws_only_when_the_throw_is_sure() {
    assert_eq!(tractor("HA HK HK H4 H3").lead(), cards("HA HK HK"));
    assert_eq!(Position::new(Forty, &format!("HA HK H4 {SHORT_FILLER}")).lead(), cards("HA HK"));
    assert_eq!(Position::new(Classic, &format!("HA HK H4 {SHORT_FILLER}")).lead().len(), 1);
    assert_ne!(tractor("HA HQ HQ H4 H3").lead(), cards("HA HQ HQ"));
}

#[test]
fn remembers_who_has_no_pair() {
    let position = tractor("HA H9 H9").after("0: HJ HJ, 1: H3 H4, 2: H6 H7, 3: H3 H8");
    assert_eq!(position.lead(), cards("HA H9 H9"));
}

#[test]
fn draws_trumps_before_cashing_a_suit_that_would_be_ruffed() {
    let position = Position::new(Classic, "JK jk S2 HA HK").banking("C3 C4 C6 C7 C8 C9");
    let position = position.only_left("S3 S4 S5 HQ HJ H9 H8 D3 D4 D5 D6 D7 D8 D9 DK H3 H4 H6 D0");
    assert_eq!(trumps(position.after("0: H3, 1: D0, 2: H4, 3: H6").lead()).len(), 1);
}

#[test]
fn leads_to_its_partners_void() {
    for position in both("H7 H4") {
        let lead = position.after("1: HA, 2: CQ, 3: H3, 0: H6").lead();
        assert!(cards("H7 H4").contains(lead), "{lead:?}");
    }
}

#[test]
fn feeds_a_partner_whose_failed_throw_showed_the_winner() {
    let position = tractor("S0").event("throw_failed", "2: JK S7").after("2: S7, 3: SQ, 0: S3, 1: SA");
    assert_eq!(position.follow("3: S4").points(), 10);
}
