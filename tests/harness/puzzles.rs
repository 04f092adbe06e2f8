use std::sync::LazyLock;

use jiff::{Timestamp, civil::Date};

use super::{Reply, Server, Value, json, text};

/// Two time zones exactly a day apart, the earlier first. Midnight is at least half an hour from both.
fn zones() -> [&'static str; 2] {
    static BEGAN: LazyLock<Timestamp> = LazyLock::new(Timestamp::now);
    let minute_of_day = BEGAN.as_second() / 60 % (24 * 60);
    if (minute_of_day - 12 * 60).abs() < 60 { ["Etc/GMT+10", "Etc/GMT-14"] } else { ["Etc/GMT+12", "Etc/GMT-12"] }
}

impl Server {
    /// A server whose day can be moved on, and doesn't end by itself during a test.
    pub fn with_calendar() -> Server {
        Server::with(&["--timezone", zones()[0]])
    }

    pub fn move_to_tomorrow(&mut self) {
        self.flags = vec!["--timezone".into(), zones()[1].into()];
        self.restart();
    }

    /// The day that is `days` after the server's today.
    pub fn day(&self, days: i32) -> Date {
        text(&self.get("/api/v1/puzzles/daily").json()["date"]).parse::<Date>().unwrap() + jiff::Span::new().days(days)
    }

    pub fn puzzle(&self, id: &str) -> Value {
        self.get(&format!("/api/v1/puzzles/{id}")).json()
    }

    /// The solution that the server keeps, which it doesn't show on the puzzle's own day.
    pub fn stored_solution(&self, id: &str) -> Vec<Value> {
        self.puzzle(id);
        serde_json::from_str(&self.sql(&format!("SELECT solution FROM puzzles WHERE id = '{id}'"))[0]).unwrap()
    }

    pub fn start_puzzle(&self, token: &str, id: &str) -> Reply {
        self.call_as(token, "POST", &format!("/api/v1/puzzles/{id}/start"), json!({}))
    }

    pub fn solve(&self, token: &str, id: &str, moves: &[Value]) -> Reply {
        self.call_as(token, "POST", &format!("/api/v1/puzzles/{id}/solutions"), json!({"moves": moves}))
    }

    pub fn report_attempt(&self, token: &str, id: &str, attempt: &str, moves: &[Value]) -> Reply {
        self.call_as(
            token,
            "POST",
            &format!("/api/v1/puzzles/{id}/attempts"),
            json!({"attempt": attempt, "moves": moves}),
        )
    }

    pub fn win_attempt(&self, token: &str, id: &str, attempt: &str, moves: &[Value]) -> Reply {
        self.call_as(
            token,
            "POST",
            &format!("/api/v1/puzzles/{id}/solutions"),
            json!({"attempt": attempt, "moves": moves}),
        )
    }

    pub fn get_as(&self, token: &str, path: &str) -> Reply {
        self.call_as(token, "GET", &format!("/api/v1{path}"), Value::Null)
    }
}
