//! What people expect of a partner, from `normal` and from `hard` on several seeds.

use paizhuo_shengji::Game::{Forty, Tractor};
use paizhuo_shengji_ai::Level;

use crate::{
    both,
    position::{Position, cards},
    tractor, trumps,
};

pub const PLAYERS: [(Level, u64); 4] = [(Level::Normal, 0), (Level::Hard, 1), (Level::Hard, 2), (Level::Hard, 3)];

/// The position in both sizes of game, for each player.
fn each(own: &str) -> impl Iterator<Item = Position> {
    PLAYERS.into_iter().flat_map(|player| both(own).map(|position| position.played_by(player)))
}

#[test]
fn feeds_points_to_a_winning_partner() {
    for position in each("H0 H7 H4") {
        assert_eq!(position.searched().follow("2: HA, 3: H3"), cards("H0"));
    }
    for position in each("H5 H7 H4") {
        assert_eq!(position.follow("1: H3, 2: HA, 3: H6"), cards("H5"));
    }
    for player in PLAYERS {
        assert_eq!(tractor("HK H0 H7 H4 H3").played_by(player).follow("2: HA HA, 3: H6 H8"), cards("HK H0"));
    }
}

#[test]
fn does_not_ruff_its_partners_sure_winner() {
    for position in each("SK DK") {
        assert_eq!(position.follow("1: H3, 2: HA, 3: H0"), cards("DK"));
    }
}

#[test]
fn does_not_overtake_its_partners_sure_winner() {
    for position in each("HA H4") {
        assert_eq!(position.follow("1: H3, 2: HQ, 3: H0"), cards("H4"));
    }
}

#[test]
fn does_not_feed_an_opponents_trick() {
    for position in each("HK H0 H5 HQ").chain(each("DK C5")) {
        assert_eq!(position.follow("1: HA, 2: H3, 3: JK").points(), 0);
    }
    for earlier in ["3: HA", "2: H3, 3: HA"] {
        for position in each("HK H0 H5 HQ") {
            assert_eq!(position.follow(earlier).points(), 0);
        }
    }
}

#[test]
fn spends_no_higher_card_than_it_needs() {
    for position in each("HQ HJ H6").chain(each("HQ H9 H6")) {
        assert_eq!(position.follow("1: HA, 2: H3, 3: H4"), cards("H6"));
    }
    for position in each("HA HQ HJ H3") {
        assert_eq!(position.follow("1: H0, 2: H4, 3: H5"), cards("HJ"));
    }
}

#[test]
fn ruffs_points() {
    for position in each("") {
        assert_eq!(trumps(position.follow("1: HA, 2: H3, 3: HK")).len(), 1);
    }
    for player in PLAYERS {
        assert_eq!(tractor("S7 S7").played_by(player).follow("1: HA HA, 2: H3 H4, 3: HK H0"), cards("S7 S7"));
    }
}

#[test]
fn spends_a_joker_on_points_but_not_on_an_empty_trick() {
    for position in each("JK H4") {
        assert_ne!(position.follow("1: S4, 2: S7, 3: H2"), cards("JK"));
    }
    for position in each("JK H4") {
        assert_eq!(position.follow("1: H2, 2: S5, 3: SK"), cards("JK"));
    }
}

#[test]
fn takes_the_lead_with_a_joker_when_there_is_no_trump_suit() {
    for player in &PLAYERS[1..] {
        let position = Position::new(Tractor, "JK jk H2 HA HA HK HK HQ HQ HJ H0 H9").without_trump_suit();
        assert_ne!(position.played_by(*player).searched().follow("1: C2, 2: S2, 3: S2"), cards("H2"));
    }
}

#[test]
fn keeps_a_stopper_for_the_last_trick_over_a_rich_kitty() {
    for (player, (game, kitty)) in PLAYERS
        .into_iter()
        .flat_map(|player| [(player, (Forty, "HK H0 CK C0 H3 H4")), (player, (Tractor, "HK H0 CK C0 H3 H4 H6 H7"))])
    {
        let position = |hand, left| {
            Position::new(game, hand).played_by(player).searched().with_points(20).banking(kitty).only_left(left)
        };
        assert_eq!(position("JK S3", "jk SA S9 S5 D3 D4").follow("1: S9, 2: D3, 3: S5"), cards("S3"));
        assert_eq!(position("JK S3", "jk SA S9 S5 D3 D4").lead(), cards("S3"));
        let left = "jk S2 H2 SA SQ SJ S9 S8 S5 D3 D4 D6 D7 D8 D9";
        assert_ne!(position("JK S3 S4 C3 C4", left).follow("1: S9, 2: S8, 3: S5"), cards("JK"));
    }
}

#[test]
fn attacks_the_kitty_with_its_best_trump_last() {
    for player in PLAYERS {
        let position = Position::new(Forty, "JK D3").only_left("jk SA D9 D8 D7 D6 HK H0 CK C0 H3 H4");
        assert_eq!(position.played_by(player).searched().lead(), cards("D3"));
    }
}
