//! The settings of a PostgreSQL connection. sqlx passes over those that it doesn't know, even one that asks for TLS.

use std::{env, fs::File};

use anyhow::{Context, bail, ensure};
use sqlx::postgres::PgSslMode;
use url::Url;

/// A setting that a URL may give under several names, or else the environment.
struct Setting {
    keys: &'static [&'static str],
    variable: &'static str,
}

const MODE: Setting = Setting { keys: &["sslmode", "ssl-mode"], variable: "PGSSLMODE" };
const AUTHORITY: Setting = Setting { keys: &["sslrootcert", "ssl-root-cert", "ssl-ca"], variable: "PGSSLROOTCERT" };
const CERTIFICATE: Setting = Setting { keys: &["sslcert", "ssl-cert"], variable: "PGSSLCERT" };
const KEY: Setting = Setting { keys: &["sslkey", "ssl-key"], variable: "PGSSLKEY" };
/// The rest of what sqlx reads from a URL, apart from `options[NAME]`.
const OTHER_KEYS: [&str; 9] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "statement-cache-capacity",
];
/// Variables with which PostgreSQL's own programs demand a protection, and which sqlx doesn't read.
const UNMET_DEMANDS: [(&str, &str); 3] =
    [("PGREQUIRESSL", "1"), ("PGCHANNELBINDING", "require"), ("PGGSSENCMODE", "require")];

const FOR_TLS: &str = "for TLS, use sslmode=verify-full";

impl Setting {
    /// The value that counts, and the name under which it was given.
    fn given(&self, url: &Url) -> Option<(String, String)> {
        let in_url = url.query_pairs().into_owned().filter(|(key, _)| self.keys.contains(&key.as_str())).last();
        let variable = env::var(self.variable).ok().filter(|value| !value.is_empty());
        in_url.or(variable.map(|value| (self.variable.to_owned(), value)))
    }
}

/// The URL to give sqlx, if all that is asked for will be done. An error quotes no value, which may be a secret.
pub fn checked(url: &Url) -> anyhow::Result<Url> {
    check_keys(url)?;
    for (variable, demand) in UNMET_DEMANDS {
        ensure!(!env::var(variable).is_ok_and(|value| value == demand), "{variable} isn't supported; {FOR_TLS}");
    }
    let mode = match MODE.given(url) {
        Some((name, value)) => value
            .parse()
            .ok()
            .with_context(|| format!("{name} must be disable, allow, prefer, require, verify-ca or verify-full"))?,
        None => PgSslMode::default(),
    };
    if !matches!(mode, PgSslMode::Disable | PgSslMode::Allow) {
        for (name, value) in [AUTHORITY, CERTIFICATE, KEY].iter().filter_map(|file| file.given(url)) {
            // A variable may hold the text in place of a file's name.
            let is_inline = name.starts_with("PG") && value.trim_start().starts_with("-----BEGIN");
            if !is_inline && let Err(error) = File::open(value) {
                bail!("can't read the file that {name} names: {error}");
            }
        }
    }
    let mut url = url.clone();
    // PostgreSQL's own programs then check the certificate, and sqlx wouldn't.
    if matches!(mode, PgSslMode::Require) && AUTHORITY.given(&url).is_some() {
        url.query_pairs_mut().append_pair("sslmode", "verify-ca");
    }
    Ok(url)
}

fn check_keys(url: &Url) -> anyhow::Result<()> {
    let is_known = |key: &str| {
        OTHER_KEYS.contains(&key)
            || [MODE, AUTHORITY, CERTIFICATE, KEY].iter().any(|setting| setting.keys.contains(&key))
            || (key.starts_with("options[") && key.ends_with(']'))
    };
    let keys: Vec<_> = url.query_pairs().map(|(key, _)| key).collect();
    let Some(unknown) = keys.iter().position(|key| !is_known(key)) else { return Ok(()) };
    // It may be the rest of a password that has an unescaped &.
    if keys[..unknown].iter().any(|key| key == "password") {
        bail!("a setting after the password isn't supported; give the password in PGPASSWORD, and {FOR_TLS}");
    }
    bail!("the setting {:?} isn't supported, so take it out; {FOR_TLS}", keys[unknown])
}

/// Adds what a certificate needs to an error that rejects one. rustls is stricter than `psql`, and gives only a code.
pub fn with_advice(error: String) -> String {
    if !error.contains("invalid peer certificate") {
        return error;
    }
    format!(
        "{error}. PostgreSQL's certificate must be X.509 version 3. To be verified, it must also be in date, name \
         the URL's host in subjectAltName, have CA:FALSE, and be signed by a public authority or one in sslrootcert"
    )
}
