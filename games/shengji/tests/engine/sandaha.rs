//! The auction, naming trumps or surrendering, and the running score.

use paizhuo_shengji::{Answer, Ask, Dealing, Game, Outcome, Phase, Rules, SoloScore, Suit, Trump};
use serde_json::{Value, json};

use crate::fixture::{Fixture, cards, rules, seat};

/// The cards are dealt, and seat 0 speaks first.
fn auction(switches: Value, hands: [&str; 4], kitty: &str) -> Fixture {
    let mut at = Fixture::new(Game::Sandaha, switches, hands, kitty);
    at.finish_deal();
    at
}

/// Each seat to act says the next of `bids`, where 0 is a pass. Gives who spoke.
fn speak(at: &mut Fixture, bids: &[i32]) -> Vec<usize> {
    let say = |&points: &i32| {
        let speaker = at.view(0).to_act.unwrap().index();
        at.answer(speaker, Answer::Bid((points > 0).then_some(points)), None).unwrap();
        speaker
    };
    bids.iter().map(say).collect()
}

#[test]
fn each_table_has_its_hands_and_its_kitty_and_nobody_is_asked_during_the_deal() {
    for (seats, without, hand, kitty) in [
        (4, json!([3, 4]), 21, 8),
        (4, json!([6, 4, 3]), 19, 8),
        (3, json!([3, 4]), 28, 8),
        (3, json!([3, 4, 6]), 25, 9),
    ] {
        let mut at = Fixture::new(Game::Sandaha, json!({"seats": seats, "without": without}), ["S7", "", "", ""], "");
        at.advance(5);
        assert_eq!((at.asked(), at.send(0, Ask::Declare, "S7")), (Vec::new(), Err("bad_declaration")));
        at.finish_deal();
        assert_eq!((at.view(0).counts, at.table.rules().kitty_size()), (vec![hand; seats], kitty));
        assert_eq!((at.table.phase(), at.asked()), (Phase::Bidding, vec![0]));
    }
}

#[test]
fn bids_go_down_a_pass_is_final_and_the_lowest_bidder_banks() {
    let mut at = auction(json!({"fouls": "forfeit"}), [""; 4], "SA SK");
    speak(&mut at, &[75]);
    assert_eq!(
        at.table.prompt(seat(1), Dealing::Timed).unwrap().bids,
        (1..=14).rev().map(|n| 5 * n).collect::<Vec<_>>()
    );
    for points in [75, 80, 72, 0, -5, i32::MIN] {
        assert_eq!(at.answer(1, Answer::Bid(Some(points)), None), Err("bad_bid"));
    }
    assert_eq!(at.answer(2, Answer::Bid(Some(60)), None), Err("not_your_turn"));
    assert_eq!(at.answer(1, Answer::Surrender, None), Err("not_your_turn"));
    assert_eq!(speak(&mut at, &[0, 70, 0, 65, 60, 0]), [1, 2, 3, 0, 2, 0]);

    let view = at.view(2);
    assert_eq!(
        json!([view.phase, view.bid, view.bankers, view.fouls]),
        json!(["naming", {"seat": 2, "points": 60}, [2], [0, 0, 0, 0]])
    );
    assert_eq!((view.hand.len(), view.auction.len(), at.view(0).kitty), (29, 7, None));
    assert!(cards("SA SK").iter().all(|card| view.hand.contains(card) && view.kitty.as_ref().unwrap().contains(card)));
}

#[test]
fn the_auction_ends_at_once_on_five_and_the_first_speaker_banks_at_eighty_if_all_pass() {
    for (bids, banker, points) in [(&[80, 5][..], 1, 5), (&[0, 0, 0, 0], 0, 80), (&[0, 0, 0, 80], 3, 80)] {
        let mut at = auction(json!({}), [""; 4], "");
        speak(&mut at, bids);
        assert_eq!((at.asked(), json!(at.view(0).bid)), (vec![banker], json!({"seat": banker, "points": points})));
    }
}

#[test]
fn the_default_trump_is_the_longest_suit_and_any_other_may_be_named() {
    let long = "C5 C5 C6 C6 C8 C8 C9 C9 C0 C0 CJ CJ CQ CQ CK CK";
    for (named, trump) in [(None, Trump::Suit(Suit::C)), (Some(Trump::None), Trump::None)] {
        let mut at = auction(json!({}), [long, "", "", ""], "");
        speak(&mut at, &[5]);
        assert_eq!(at.table.prompt(seat(0), Dealing::Timed).unwrap().trump, Some(Trump::Suit(Suit::C)));
        at.answer(0, Answer::NameTrump(named), None).unwrap();
        assert_eq!((at.table.phase(), at.view(1).trump, at.asked()), (Phase::Burying, Some(trump), vec![0]));
        assert_eq!(at.answer(0, Answer::Surrender, None), Err("not_your_turn"));
    }
}

#[test]
fn a_surrender_costs_the_stake_and_the_scores_run_on_to_the_last_hand() {
    let mut at = auction(json!({"max_hands": 2}), [""; 4], "DK");
    speak(&mut at, &[0, 50, 0, 0]);
    at.answer(1, Answer::Surrender, None).unwrap();
    let result = at.view(0).result.unwrap();
    assert!(result.kitty.contains(&cards("DK")[0]) && result.surrendered && !result.held);
    assert_eq!(json!([result.total, result.rise, result.gains, result.next_banker]), json!([0, 0, [2, -6, 2, 2], 2]));

    at.reopen([""; 4], "");
    assert_eq!((at.view(0).banker, at.view(0).scores), (None, vec![2, -6, 2, 2]));
    at.finish_deal();
    assert_eq!(speak(&mut at, &[0, 0, 0, 0]), [2, 3, 0, 1]);
    at.answer(2, Answer::Surrender, None).unwrap();
    assert_eq!(json!([at.view(0).scores, at.view(0).winners]), json!([[3, -5, -1, 3], [0, 3]]));
}

#[test]
fn a_forfeit_settles_as_the_worst_outcome_for_the_side_at_fault() {
    for (bids, at_fault, gains) in
        [(&[80, 0, 0, 0][..], 0, [-9, 3, 3, 3]), (&[80, 0, 0, 0], 2, [9, -3, -3, -3]), (&[30], 1, [3, -9, 3, 3])]
    {
        let mut at = auction(json!({}), [""; 4], "");
        speak(&mut at, bids);
        at.apply(at.table.forfeit(seat(at_fault), "crashed"));
        assert_eq!(at.view(0).scores, gains);
    }
}

#[test]
fn each_band_of_totals_has_its_outcome_and_each_band_of_bids_its_stake() {
    use Outcome::*;
    let totals = [0, 5, 25, 30, 55, 60, 95, 100, 125, 130];
    let outcomes =
        [BigSweep, SmallSweep, SmallSweep, Hold, Hold, Fall, Fall, SmallCollapse, SmallCollapse, BigCollapse];
    assert_eq!(totals.map(|total| Outcome::of(60, total)), outcomes);
    assert_eq!([15, 20].map(|total| Outcome::of(20, total)), [SmallSweep, Fall]);

    let stakes = |switches| {
        let rules = rules(Game::Sandaha, switches);
        [55, 50, 45, 40, 35, 30, 25, 20].map(|bid| SoloScore::of(&rules, seat(0), bid, bid).gains[seat(1)])
    };
    assert_eq!(stakes(json!({"banker_wins_double": true})), [1, 2, 2, 2, 2, 3, 3, 3]);
    assert_eq!(stakes(json!({"seats": 3})), [1, 1, 1, 2, 2, 2, 2, 3]);
    assert_eq!(stakes(json!({"stakes": "flat"})), [1; 8]);
}

#[test]
fn a_switch_that_the_game_cannot_have_is_refused_by_name() {
    let in_sandaha = json!({
        "seats": 5, "decks": 3, "without": [3], "max_hands": null, "twos": false, "scoring": "flat", "end": "reach_K",
        "must_play": [5], "start_level": 2, "hook": "jack", "first_banker": 0, "no_declaration": "redeal", "retake": true,
    });
    let elsewhere = json!({"without": [3, 4], "retake": true, "teams": "solo"});
    for (game, switches) in [(Game::Sandaha, in_sandaha), (Game::Forty, elsewhere)] {
        for (name, value) in switches.as_object().unwrap() {
            let refusal = Rules::of(game).with(&serde_json::from_value(json!({name: value})).unwrap()).unwrap_err();
            assert!(refusal.to_string().starts_with(name), "{name}: {refusal}");
        }
    }
    let three = rules(Game::Sandaha, json!({"seats": 3}));
    assert_eq!((three.decks, rules(Game::Sandaha, json!(three))), (2, three));
}
