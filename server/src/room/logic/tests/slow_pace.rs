//! The pauses of the slow pace.

use serde_json::json;

use super::TestRoom;

#[test]
fn the_slow_pace_takes_twice_as_long_to_deal_and_to_close_the_window() {
    for (pace, card, window) in [("normal", 150, 6000), ("slow", 300, 12_000)] {
        let mut test = TestRoom::new(&["east", "north", "west", "south"], 0);
        test.send("east", json!({"type": "configure", "pace": pace})).unwrap();
        test.send("east", json!({"type": "start"})).unwrap();
        test.wait_ms(48 * card - 1);
        assert_eq!(test.view().counts.iter().sum::<u8>(), 47);
        test.wait_ms(1 + card);
        assert_eq!(test.update_for("east").clock_ms, Some(window));
    }
}
