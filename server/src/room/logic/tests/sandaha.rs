//! Sandaha at the paces that have pauses.

use paizhuo_shengji::Phase;
use serde_json::json;

use super::TestRoom;

#[test]
fn an_auction_waits_for_a_person_until_the_turn_clock_passes_for_them_and_the_match_plays_on() {
    for (pace, seats, hints) in [("normal", 3, false), ("brisk", 4, true), ("slow", 3, true)] {
        let mut test = TestRoom::new(&["east", "north"], 0);
        let rules = json!({"seats": seats, "max_hands": 2});
        let settings = json!({"type": "configure", "game": "sandaha", "rules": rules, "pace": pace, "hints": hints});
        test.send("east", settings).unwrap();
        test.send("east", json!({"type": "start"})).unwrap();
        test.wait(2);
        assert_eq!((test.view().phase, test.update_for("east").prompt), (Phase::Dealing, None));
        test.wait(600);
        let speaker = test.view().to_act.unwrap().index();
        assert_eq!((test.view().phase, test.update_for("east").clock_ms), (Phase::Bidding, None));
        test.send(["north", "east"][speaker], json!({"type": "nudge", "seat": speaker})).unwrap();
        assert_eq!(test.last_event()["type"], "nudged");

        test.send("east", json!({"type": "configure", "turn_seconds": 30})).unwrap();
        test.wait(30);
        assert!(
            json!(test.update_for("east").events)
                .as_array()
                .unwrap()
                .contains(&json!({"type": "bid", "seat": speaker}))
        );
        test.send("east", json!({"type": "auto", "on": true})).unwrap();
        test.wait(3600);
        assert_eq!((test.view().phase, test.view().hand_no, test.view().scores.len()), (Phase::Finished, 2, seats));
    }
}
