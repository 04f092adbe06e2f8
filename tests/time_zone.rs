//! The zone in which the daily puzzles change.

use std::fs;

use jiff::Timestamp;
use tempfile::TempDir;

use crate::{harness::*, stored};

/// By how many hours the server's midnight comes before that of UTC, from 0 to 23.
fn hours_ahead(server: &Server) -> i64 {
    const HOUR_MS: i64 = 3_600_000;
    let next_in_ms = server.get("/api/v1/puzzles/daily").json()["next_in_ms"].as_i64().unwrap();
    let midnight = Timestamp::now().as_millisecond() + next_in_ms;
    (-((midnight + HOUR_MS / 2) / HOUR_MS)).rem_euclid(24)
}

#[test]
fn a_new_database_takes_the_machines_zone_however_that_is_set() {
    // A zone's file with no name, as a copy at /etc/localtime is: a header that counts one offset, and +08.
    let counts = [0_u32, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    let unnamed = [&b"TZif"[..], &[0; 16], &counts, &28_800_u32.to_be_bytes(), b"\0\0CST\0"].concat();
    let etc = TempDir::new().unwrap();
    let localtime = etc.path().join("localtime");
    fs::write(&localtime, unnamed).unwrap();
    for (zone, hours) in [("Asia/Shanghai", 8), ("JST-9", 9), (localtime.to_str().unwrap(), 8), ("No/Where", 0)] {
        let folder = TempDir::new().unwrap();
        assert_eq!(hours_ahead(&Server::on_machine_in(zone, &database_in(&folder), &[])), hours, "{zone}");
    }
}

#[test]
pub fn a_database_keeps_its_zone_on_any_machine_until_the_flag_gives_another() {
    let folder = TempDir::new().unwrap();
    let url = database_in(&folder);
    let start = |zone, flags: &[&str]| hours_ahead(&Server::on_machine_in(zone, &url, flags));
    assert_eq!(start("Asia/Shanghai", &[]), 8);
    assert_eq!(start("Asia/Dubai", &[]), 8);
    assert_eq!(start("Asia/Dubai", &["--timezone", "Asia/Tokyo"]), 9);
    assert_eq!(start("Asia/Shanghai", &[]), 9);
}

#[test]
fn the_days_of_a_database_that_stored_no_zone_stay_in_utc_unless_the_flag_is_given() {
    for (flags, hours) in [(&[][..], 0), (&["--timezone", "Asia/Tokyo"], 9)] {
        let folder = TempDir::new().unwrap();
        fs::copy(stored::sample(3), folder.path().join("paizhuo.db")).unwrap();
        let server = Server::on_machine_in("Asia/Shanghai", &database_in(&folder), flags);
        assert_eq!(hours_ahead(&server), hours);
    }
}
