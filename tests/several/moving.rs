//! `paizhuo migrate`, and what is refused about a PostgreSQL database.

use std::fs;

use tempfile::TempDir;

use crate::{harness::*, stored};

fn migrate(from: &str, to: &str) -> Result<String, String> {
    outcome(paizhuo().args(["migrate", "--from", from, "--to", to]))
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_format_moves_whole_and_its_match_is_played_to_the_end() {
    let postgres = Postgres::start();
    for format in 1..=stored::FORMAT {
        let (folder, url) = (TempDir::new().unwrap(), postgres.database());
        let file = folder.path().join("old.db");
        fs::copy(stored::sample(format), &file).unwrap();
        let progress = migrate(&format!("sqlite://{}", file.display()), &url).unwrap();
        for table in sql(&file, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'schema_version'") {
            let count = format!("SELECT CAST(COUNT(*) AS TEXT) FROM {table}");
            let rows = sql(&file, &count);
            assert!(sql_at(&url, &count) == rows && progress.contains(&format!("{table}: {0} of {0} rows", rows[0])));
        }
        let secret = sql(&file, "SELECT LOWER(HEX(value)) FROM secrets");
        assert_eq!(sql_at(&url, "SELECT encode(value, 'hex') FROM secrets"), secret);
        stored::play_on(&Server::on(&url, &["--keep-days", "0"]), format);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_that_would_lose_anything_is_refused() {
    let (postgres, mut source) = (Postgres::start(), Server::start());
    let [empty, used, foreign] = [(); 3].map(|()| postgres.database());
    let room = Server::on(&used, &[]).room(json!({"game": "classic"}));
    sql_at(&foreign, "CREATE TABLE recipes (name TEXT)");
    assert!(migrate(&source.url, &empty).unwrap_err().contains("a server is running"));
    source.guest("Mei");
    source.kill();
    source.sql("CREATE TABLE notes (line TEXT)");
    for (from, to, cause) in [
        (&source.url, &used, "isn't empty"),
        (&source.url, &foreign, "another program"),
        (&source.url, &empty, "can't copy the table notes"),
        (&source.url, &format!("{empty}x"), "does not exist"),
        (&empty, &source.url, "--from takes an SQLite file"),
        (&source.url, &source.url, "--to takes postgres://"),
        (&format!("{}x", source.url), &empty, "No such file"),
    ] {
        let complaint = migrate(from, to).unwrap_err();
        assert!(complaint.contains(cause) && !complaint.contains("hunter2"), "{complaint}");
    }
    assert_eq!(sql_at(&used, "SELECT id FROM rooms"), [room]);
    source.sql("DROP TABLE notes");
    assert!(migrate(&source.url, &empty).unwrap().contains("players: 1 of 1"), "a failure left the target empty");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_newer_database_is_refused_and_backups_are_left_to_postgres() {
    let postgres = Postgres::start();
    let server = Server::on(&postgres.database(), &[]);
    assert!(server.command(&["backup", "copy"]).unwrap_err().contains("pg_dump"));
    assert!(server.command(&["--listen", "127.0.0.1:0", "--no-sync"]).unwrap_err().contains("only for SQLite"));
    server.sql("UPDATE schema_version SET version = 99");
    assert!(server.command(&["--listen", "127.0.0.1:0"]).unwrap_err().contains("upgrade"));
    assert_eq!(server.sql("SELECT CAST(version AS TEXT) FROM schema_version"), ["99"]);
}
