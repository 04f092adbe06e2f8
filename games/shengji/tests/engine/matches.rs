//! Levels, the banker's rotation and the ends of a match.

use paizhuo_shengji::{Answer, Ask, Game, PerSeat, Phase, Rank, Ring, Rules, Seat, Settlement, Waiting};
use serde_json::{Value, json};

use crate::fixture::{Fixture, rules, seat};

/// Plays a match of `tractor` in which the bankers hold or not as told, each time by the other side's forfeit.
/// Gives the table, and each hand's banker and level.
fn play(mut switches: Value, holds: &[bool]) -> (Fixture, String) {
    switches["fouls"] = json!("forfeit");
    let mut at = Fixture::new(Game::Tractor, switches, [""; 4], "");
    let mut hands = Vec::new();
    for &held in holds {
        if !hands.is_empty() {
            assert_eq!((at.table.phase(), at.table.waiting()), (Phase::Scored, Waiting::Shuffle));
            at.reopen([""; 4], "");
        }
        at.finish_deal();
        let (banker, level) = (at.view(0).banker.unwrap(), at.view(0).level);
        hands.push(format!("{banker}:{level}"));
        for _ in 0..if held { 2 } else { 1 } {
            at.answer(banker.index(), Answer::Default, None).unwrap();
        }
        at.send(at.view(0).to_act.unwrap().index(), Ask::Play, "").unwrap_err();
    }
    (at, hands.join(" "))
}

fn winners(at: &Fixture) -> Option<Vec<usize>> {
    at.view(0).winners.map(|seats| seats.into_iter().map(Seat::index).collect())
}

#[test]
fn the_partner_banks_after_a_hold_and_the_next_seat_otherwise() {
    let (at, hands) = play(json!({"scoring": "flat"}), &[true, true, false, true, false, false]);
    assert_eq!((hands.as_str(), winners(&at)), ("0:2 2:3 0:4 1:2 3:3 0:4", None));
}

#[test]
fn reaching_king_wins_for_bankers_and_attackers_alike() {
    let switches = json!({"end": "reach_K", "start_level": "J"});
    for (held, team) in [(true, [0, 2]), (false, [1, 3])] {
        let (at, _) = play(switches.clone(), &[held]);
        assert_eq!((at.table.phase(), winners(&at)), (Phase::Finished, Some(team.to_vec())));
        assert_eq!(at.view(0).levels[team[0]], Rank::KING);
    }
}

#[test]
fn a_team_at_ace_must_hold_there() {
    let (at, hands) = play(json!({"start_level": "K"}), &[true, false, false, true]);
    assert_eq!((hands.as_str(), winners(&at)), ("0:K 2:A 3:A 0:A", Some(vec![0, 2])));
    assert_eq!((at.table.waiting(), at.asked()), (Waiting::Nothing, Vec::new()));
}

#[test]
fn a_must_play_rank_is_left_only_by_holding_there() {
    let (_, hands) = play(json!({"must_play": ["4", "6"]}), &[true, false, false, true, true, true]);
    assert_eq!(hands, "0:2 2:4 3:4 0:4 2:6 0:9");
}

#[test]
fn after_max_hands_the_higher_level_wins_and_equal_levels_draw() {
    assert_eq!(winners(&play(json!({"max_hands": 2}), &[true, false]).0), Some(Vec::new()));
    let (at, _) = play(json!({"max_hands": 2, "scoring": "flat"}), &[true, false]);
    assert_eq!(winners(&at), Some(vec![0, 2]), "the side ahead wins, though it lost the last hand");
}

#[test]
fn a_match_begun_elsewhere_goes_on_at_the_first_bankers_level() {
    let (_, hands) = play(json!({"start_level": ["5", "9", "5", "9"], "first_banker": 3}), &[false, true]);
    assert_eq!(hands, "3:9 0:8");
}

#[test]
fn each_band_of_points_has_its_rise() {
    let one_deck = [(0, 0, 3), (5, 15, 2), (20, 35, 1), (40, 55, 0), (60, 75, 1), (80, 95, 2), (100, 115, 3)];
    let two_decks = [(0, 0, 3), (5, 35, 2), (40, 75, 1), (80, 115, 0), (120, 155, 1), (160, 195, 2), (200, 235, 3)];
    for (game, bands) in [(Game::Forty, one_deck), (Game::Tractor, two_decks)] {
        for (band, (low, high, rise)) in bands.into_iter().enumerate() {
            for total in (low..=high).step_by(5) {
                let levels = PerSeat::from_fn(Ring::default(), |_| Rank::TWO);
                let score = Settlement::of(&Rules::of(game), &levels, Rules::of(game).sides(seat(0)), total);
                assert_eq!((score.held, score.rise), (band < 3, rise), "{total} in {game:?}");
            }
        }
    }
}

#[test]
fn the_kitty_is_the_fewest_cards_from_five_up_that_leave_the_hands_equal() {
    for (seats, decks, kitty) in
        [(3, 2, 6), (4, 1, 6), (4, 2, 8), (4, 4, 8), (5, 2, 8), (6, 3, 6), (7, 3, 8), (8, 4, 8)]
    {
        let mut rules = Rules::of(Game::Tractor);
        rules.seats = Ring::new(seats).unwrap();
        rules.decks = decks;
        assert_eq!(rules.kitty_size(), kitty, "{seats} seats, {decks} decks");
    }
}

#[test]
fn each_winner_rises_from_their_own_level_and_the_highest_level_leads() {
    let ring = Ring::new(5).unwrap();
    let levels = PerSeat::from_list(ring, serde_json::from_value(json!(["2", "K", "5", "7", "7"])).unwrap()).unwrap();
    let rules = rules(Game::Friends, json!({"max_hands": 3}));
    let settle = |total| {
        let settled = Settlement::of(&rules, &levels, rules.sides(seat(2)), total);
        json!([settled.levels, settled.next_banker, settled.winners(&rules, 2), settled.winners(&rules, 3)])
    };
    assert_eq!(settle(0), json!([["2", "K", "9", "7", "7"], 2, null, [1]]));
    assert_eq!(settle(160), json!([["4", "A", "5", "9", "9"], 3, null, [1]]));
}
