//! A server that can't start says why in one line.

use std::fs;

use tempfile::TempDir;

use crate::harness::*;

/// The one line that the server ends with.
fn failure(variable: &str, value: &str) -> String {
    let folder = TempDir::new().unwrap();
    let output =
        paizhuo().current_dir(&folder).env("PAIZHUO_LISTEN", "127.0.0.1:0").env(variable, value).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{message}");
    message
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start();
    assert!(failure("PAIZHUO_LISTEN", &server.address).contains(&format!("{} is already in use", server.address)));
}

#[test]
fn a_database_that_cannot_be_used_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes.txt"), "These notes are not a database, and must stay as they are.").unwrap();
    for (path, cause) in [("missing/a.db", "No such file"), ("", "directory"), ("notes.txt", "not a database")] {
        let path = folder.path().join(path).display().to_string();
        let message = failure("PAIZHUO_DATABASE", &format!("sqlite://{path}"));
        assert!(message.contains(&path) && message.contains(cause), "{message}");
    }
    let nowhere = format!("localhost/cards?host={}", folder.path().display());
    for start in [
        "mysql://me:hunter2",
        "postgres://me:hunter2",
        "postgres://me:1/hunter2",
        "postgres://me:1#hunter2",
        "postgres://me:1?hunter2",
        "postgres:/me:hunter2",
        "password=hunter2 ",
    ] {
        assert!(!failure("PAIZHUO_DATABASE", &format!("{start}@{nowhere}")).contains("hunter2"));
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut server = Server::start();
    server.terminate();
    server.sql("UPDATE schema_version SET version = 99");
    let before = fs::read(server.database()).unwrap();
    assert!(failure("PAIZHUO_DATABASE", server.database().to_str().unwrap()).contains("upgrade"));
    assert!(fs::read(server.database()).unwrap() == before);
}

#[test]
fn a_database_may_have_any_name() {
    let server = Server::with(&["--database", "sqlite://牌桌 #1.db"]);
    server.room(json!({"game": "classic"}));
    assert!(server.database().with_file_name("牌桌 #1.db").metadata().unwrap().len() > 0);
}

#[test]
fn a_public_url_needs_a_scheme_and_no_path() {
    assert!(failure("PAIZHUO_PUBLIC_URL", "cards.example").contains("https://"));
    assert!(failure("PAIZHUO_PUBLIC_URL", "https://example.org/cards").contains("path"));
}

#[test]
fn health_succeeds_only_while_the_database_answers() {
    let server = Server::start();
    let health = || paizhuo().arg("health").env("PAIZHUO_LISTEN", &server.address).output().unwrap();
    assert!(health().status.success());
    server.sql("DROP TABLE schema_version");
    assert!(String::from_utf8(health().stderr).unwrap().contains("503"));
}

#[test]
fn an_empty_variable_is_unset_and_a_mistyped_log_level_is_refused() {
    let help = outcome(paizhuo().arg("--help")).unwrap();
    let variables = help.split([' ', '=', ']']).filter(|word| word.starts_with("PAIZHUO_"));
    let empty: Vec<_> = variables.map(|name| (name, "")).collect();
    assert!(empty.len() > 10);
    // Every variable has been read by the time that the database is refused.
    for command in [&[][..], &["serve"]] {
        let flags = ["--listen", "127.0.0.1:0", "--database", "mysql://a"];
        assert!(outcome(paizhuo().envs(empty.clone()).args(command).args(flags)).unwrap_err().contains("mysql://"));
    }
    assert!(failure("PAIZHUO_LOG", "warning").contains("such as debug"));
}
