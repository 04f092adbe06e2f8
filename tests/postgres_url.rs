//! A PostgreSQL URL gets the protection that it asks for, or is refused.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::harness::*;

/// Why a server doesn't start. A command that opens the database alike is used, because it ends even if that works.
fn refusal(url: &str, variables: &[(&str, &str)]) -> String {
    let mut command = paizhuo();
    command.args(["remove", "room", "aaaaaaaaaaaa"]).env("PAIZHUO_DATABASE", url).envs(variables.iter().copied());
    let message = outcome(&mut command).unwrap_err();
    assert!(message.contains("can't use the database") && !message.contains("hunter2"), "{message}");
    message
}

#[test]
fn a_setting_that_would_be_passed_over_is_refused_by_name() {
    let empty = TempDir::new().unwrap();
    let url = format!("postgres://me:hunter2@localhost/cards?host={}", empty.path().display());
    for (settings, cause) in [
        ("ssl=true", r#""ssl" isn't supported"#),
        ("sslmode=require&channel_binding=require", r#""channel_binding" isn't supported"#),
        ("ssl_mode=require", r#""ssl_mode" isn't supported"#),
        ("SSLMODE=require", r#""SSLMODE" isn't supported"#),
        ("sslpassword=hunter2", r#""sslpassword" isn't supported"#),
        ("options[search_path=cards", r#""options[search_path" isn't supported"#),
        ("password=a&hunter2", "after the password"),
        ("sslmode=requre", "sslmode must be"),
        ("sslmode=require;password=hunter2", "sslmode must be"),
        ("sslrootcert=system", "the file that sslrootcert names"),
    ] {
        let message = refusal(&format!("{url}&{settings}"), &[]);
        assert!(message.contains(cause), "{message}");
    }
    for variable in [("PGSSLMODE", "requre"), ("PGREQUIRESSL", "1"), ("PGCHANNELBINDING", "require")] {
        assert!(refusal(&url, &[variable]).contains(variable.0));
    }
}

/// A folder in which the commands of the docs have made an authority, and a certificate for the host of `url`.
fn certificates(url: &str) -> TempDir {
    let page = fs::read_to_string(test_file("../docs/deployment-several.md")).unwrap();
    let commands = page.split("```").find_map(|block| block.strip_prefix("sh\n").filter(|it| it.contains("ca.key")));
    let address = format!("IP:{}", url::Url::parse(url).unwrap().host_str().unwrap());
    let folder = TempDir::new().unwrap();
    shell(folder.path(), &commands.unwrap().replace("DNS:db", &address));
    folder
}

fn shell(folder: &Path, commands: &str) {
    outcome(Command::new("sh").current_dir(folder).args(["-ec", commands])).unwrap();
}

#[test]
#[ignore = "needs PostgreSQL and OpenSSL"]
fn tls_is_used_and_verified_as_the_url_asks() {
    let mut postgres = Postgres::start();
    let url = postgres.database();
    assert!(refusal(&format!("{url}?sslmode=require"), &[]).contains("does not support TLS"));

    let ours = certificates(&url);
    let theirs = certificates(&url);
    let authority = ours.path().join("ca.crt").display().to_string();
    let stranger = theirs.path().join("ca.crt").display().to_string();
    postgres.require_tls(&ours.path().join("server.crt"), &ours.path().join("server.key"));
    assert!(refusal(&format!("{url}?sslmode=disable"), &[]).contains("no encryption"));

    let host = url::Url::parse(&url).unwrap().host_str().unwrap().to_owned();
    let misnamed = format!("host=db&hostaddr={host}&sslrootcert={authority}");
    for settings in [
        format!("sslmode=verify-full&sslrootcert={authority}"),
        format!("ssl-mode=VERIFY-FULL&ssl-ca={authority}"),
        format!("sslmode=verify-ca&{misnamed}"),
        format!("sslmode=require&ssl-root-cert={authority}"),
        "sslmode=require".to_owned(),
        "user=paizhuo&password=a&application_name=a&options=-cjit%3Doff&options[geqo]=off&statement-cache-capacity=9"
            .to_owned(),
    ] {
        let server = Server::on(&format!("{url}?{settings}"), &[]);
        server.join(&server.room(json!({"game": "classic"})), "East").ok(json!({"type": "sit"}));
        assert!(!server.log().contains("unrecognized"), "{}", server.log());
    }

    let rejected = |settings: &str, variables: &[(&str, &str)], cause: &str| {
        let message = refusal(&format!("{url}?{settings}"), variables);
        assert!(message.contains(cause) && message.contains("subjectAltName"), "{message}");
    };
    rejected("sslmode=verify-full", &[], "UnknownIssuer");
    rejected(&format!("sslmode=verify-full&{misnamed}"), &[], "not valid for name");
    rejected(&format!("sslmode=require&sslrootcert={stranger}"), &[], "BadSignature");
    rejected(
        "",
        &[("PGSSLMODE", "require"), ("PGSSLROOTCERT", &fs::read_to_string(&stranger).unwrap())],
        "BadSignature",
    );

    // `openssl req -x509` alone makes such a certificate, and `psql` takes it.
    postgres.require_tls(authority.as_ref(), &ours.path().join("ca.key"));
    rejected(&format!("sslmode=verify-full&sslrootcert={authority}"), &[], "CaUsedAsEndEntity");
}
