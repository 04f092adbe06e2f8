//! A server behind the Caddyfile that `deploy/` ships. These need Linux, Caddy and curl.

use std::{
    fs::{self, File},
    process::{Child, Command},
    time::Duration,
};

use tempfile::TempDir;

use crate::harness::*;

const DOMAIN: &str = "cards.test";
const VISITOR: &str = "127.0.0.77";
const SITE: &str = "/apps/http/servers/srv0";
const PROXY: &str = "/apps/http/servers/srv0/routes/0/handle/0/routes/0/handle/0";

/// The Caddyfile, as Caddy reads it.
fn shipped() -> Value {
    let mut adapt = Command::new("caddy");
    adapt.args(["adapt", "--config"]).arg(test_file("../deploy/Caddyfile")).env("PAIZHUO_DOMAIN", DOMAIN);
    serde_json::from_str(&outcome(&mut adapt).unwrap()).unwrap()
}

struct Caddy {
    child: Child,
    folder: TempDir,
    address: String,
}

impl Caddy {
    /// It keeps to loopback, and is given its certificate so that it asks nobody for one.
    fn before(server: &Server) -> Caddy {
        let address = own_address();
        let made = rcgen::generate_simple_self_signed([DOMAIN.to_owned()]).unwrap();
        let pem = json!({"certificate": made.cert.pem(), "key": made.signing_key.serialize_pem()});
        let mut config = shipped();
        config["admin"] = json!({"disabled": true});
        config["apps"]["tls"] = json!({"certificates": {"load_pem": [pem]}, "disable_ocsp_stapling": true});
        config.pointer_mut(PROXY).unwrap()["upstreams"] = json!([{"dial": server.address}]);
        let site = config.pointer_mut(SITE).unwrap();
        site["listen"] = json!([address]);
        site["automatic_https"] = json!({"disable": true});
        site["tls_connection_policies"] = json!([{}]);

        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("caddy.json"), config.to_string()).unwrap();
        let mut run = Command::new("caddy");
        run.args(["run", "--config", "caddy.json"]).current_dir(&folder);
        run.env_clear().env("PATH", std::env::var("PATH").unwrap()).env("HOME", folder.path());
        let child = run.stderr(File::create(folder.path().join("log")).unwrap()).spawn().unwrap();
        let caddy = Caddy { child, folder, address };
        eventually(|| caddy.log().contains("serving initial configuration"));
        caddy
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// The head and the body of the answer to a visitor who comes from the page at `path`.
    fn get(&self, path: &str) -> String {
        let url = format!("https://{DOMAIN}{path}");
        let mut curl = Command::new("curl");
        curl.args(["--silent", "--show-error", "--include", "--insecure", "--noproxy", "*", "--max-time", "60"]);
        curl.args(["--interface", VISITOR, "--connect-to", &format!("::{}", self.address), "--referer", &url, &url]);
        outcome(&mut curl).unwrap()
    }
}

impl Drop for Caddy {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

#[test]
#[ignore = "needs Caddy"]
fn a_failure_is_logged_without_the_rooms_key_or_the_visitors_address() {
    let mut server = Server::with(&["--trust-proxy", "--listen", &own_address()]);
    let room = server.room(json!({"game": "classic"}));
    let caddy = Caddy::before(&server);
    server.kill();
    assert!(caddy.get(&format!("/r/{room}")).starts_with("HTTP/2 502"));
    eventually(|| caddy.log().contains(r#""status":502"#));
    assert!(!caddy.log().contains(&room) && !caddy.log().contains(VISITOR), "{}", caddy.log());
    assert!(!caddy.log().contains(&server.address), "an error's text may name either end: {}", caddy.log());
}

#[test]
#[ignore = "needs Caddy"]
fn http_3_is_not_advertised() {
    let server = Server::with(&["--trust-proxy"]);
    let answer = Caddy::before(&server).get("/healthz");
    assert!(answer.starts_with("HTTP/2 200") && !answer.contains("alt-svc"), "{answer}");
}

#[test]
#[ignore = "needs Caddy"]
fn an_idle_connection_is_given_up_before_the_server_closes_it() {
    let nanoseconds = shipped().pointer(PROXY).unwrap()["transport"]["keep_alive"]["idle_timeout"].as_u64().unwrap();
    assert!(Duration::from_nanos(nanoseconds) < Duration::from_secs(30));
}
