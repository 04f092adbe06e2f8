use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

use super::{Client, PATIENCE, Postgres, Value, eventually, json, sql_at, text};

/// The binary, with none of the caller's settings.
pub fn paizhuo() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paizhuo"));
    std::env::vars().filter(|(name, _)| name.starts_with("PAIZHUO_")).for_each(|(name, _)| {
        command.env_remove(name);
    });
    command
}

/// What a command printed if it succeeded, and else that with its complaint.
pub fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(printed) } else { Err(printed + &complaint) }
}

pub struct Server {
    child: Child,
    folder: TempDir,
    pub address: String,
    pub flags: Vec<String>,
    /// Its database's URL.
    pub url: String,
    /// The time zone of its machine, as `TZ` gives it.
    machine_zone: String,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{} {} is not JSON", self.status, self.text))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// The status and the code of a refusal.
    pub fn refusal(&self) -> (u16, String) {
        (self.status, text(&self.json()["error"]["code"]).to_owned())
    }
}

pub fn signal(pid: u32, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status().unwrap().success());
}

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(PATIENCE)).build().new_agent()
}

fn spawn(mut command: Command, folder: &Path, url: &str, flags: &[String], machine_zone: &str) -> (Child, String) {
    let log = File::options().append(true).create(true).open(folder.join("log")).unwrap();
    command.current_dir(folder).args(flags).env("PAIZHUO_LOG", "info,paizhuo=trace");
    command.env("PAIZHUO_LISTEN", "127.0.0.1:0").env("PAIZHUO_DATABASE", url).env("TZ", machine_zone);
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.split_once("http://").map(|(_, address)| address.trim().to_owned());
    (child, address.unwrap_or_else(|| panic!("no URL: {}", fs::read_to_string(folder.join("log")).unwrap())))
}

/// The URL of the database that a server in `folder` has.
pub fn database_in(folder: &TempDir) -> String {
    let file = || format!("sqlite://{}", folder.path().join("paizhuo.db").display());
    Postgres::database_if_in_use().unwrap_or_else(file)
}

impl Server {
    pub fn start() -> Server {
        Server::with(&[])
    }

    pub fn with(flags: &[&str]) -> Server {
        Server::within(TempDir::new().unwrap(), flags)
    }

    pub fn within(folder: TempDir, flags: &[&str]) -> Server {
        let url = database_in(&folder);
        Server::launch(folder, url, flags, "UTC")
    }

    /// A server on a database that exists.
    pub fn on(url: &str, flags: &[&str]) -> Server {
        Server::on_machine_in("UTC", url, flags)
    }

    pub fn on_machine_in(zone: &str, url: &str, flags: &[&str]) -> Server {
        Server::launch(TempDir::new().unwrap(), url.to_owned(), flags, zone)
    }

    fn launch(folder: TempDir, url: String, flags: &[&str], machine_zone: &str) -> Server {
        let flags: Vec<_> = flags.iter().map(|flag| flag.to_string()).collect();
        let (child, address) = spawn(paizhuo(), folder.path(), &url, &flags, machine_zone);
        Server { child, folder, address, flags, url, machine_zone: machine_zone.to_owned() }
    }

    /// Sends SIGKILL.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    /// Sends SIGTERM, and waits for the exit.
    pub fn terminate(&mut self) -> ExitStatus {
        signal(self.pid(), "TERM");
        self.child.wait().unwrap()
    }

    /// Kills it, and starts it again on the same database.
    pub fn restart(&mut self) {
        self.restart_as(paizhuo());
    }

    /// The same, with a limit on the size of files that fails every write as a full disk does.
    pub fn restart_on_a_full_disk(&mut self) {
        let mut shell = Command::new("sh");
        shell.env_clear().args(["-c", r#"ulimit -S -f 0; exec "$0" "$@""#, env!("CARGO_BIN_EXE_paizhuo")]);
        self.restart_as(shell);
    }

    fn restart_as(&mut self, command: Command) {
        self.kill();
        (self.child, self.address) = spawn(command, self.folder.path(), &self.url, &self.flags, &self.machine_zone);
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Another command of the binary, in the server's folder.
    pub fn command(&self, words: &[&str]) -> Result<String, String> {
        outcome(paizhuo().current_dir(&self.folder).env("PAIZHUO_DATABASE", &self.url).args(words))
    }

    /// A file in the server's folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The value of a series, on a server that has `--metrics-listen`.
    pub fn metric(&self, series: &str) -> Option<f64> {
        let log = self.log();
        let url = log.split(['=', '"', '\n']).rfind(|word| word.ends_with("/metrics")).unwrap();
        let page = agent().get(url).call().unwrap().into_body().read_to_string().unwrap();
        page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }

    pub fn sql(&self, statement: &str) -> Vec<String> {
        sql_at(&self.url, statement)
    }

    /// Makes every entry of every room's log older. The server must be down.
    pub fn age_logs(&self, ms: u64) {
        for table in ["room_log", "new_entries"] {
            self.sql(&format!("UPDATE {table} SET at = at - {ms}"));
        }
    }

    /// The number that the SQL `expression` gives.
    pub fn number(&self, expression: &str) -> i64 {
        self.sql(&format!("SELECT CAST(({expression}) AS TEXT)"))[0].parse().unwrap()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("paizhuo.db")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn call(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let agent = agent();
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let sent =
            if body.is_empty() { agent.run(request.body(()).unwrap()) } else { agent.run(request.body(body).unwrap()) };
        let (head, mut body) = sent.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Reply { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// Sends a request as a proxy would for `visitor`, and doesn't wait. Dropping what this gives hangs up.
    pub fn send_for(&self, visitor: &str, method: &str, path: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let headers = format!("X-Forwarded-For: {visitor}\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.call("POST", path, &[], &body.to_string())
    }

    /// A request with a player's token.
    pub fn call_as(&self, token: &str, method: &str, path: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.call(method, path, &[("authorization", &format!("Bearer {token}"))], &body)
    }

    /// The token of a new guest.
    pub fn guest(&self, name: &str) -> String {
        text(&self.post("/api/v1/players", json!({"name": name})).json()["token"]).to_owned()
    }

    pub fn knows(&self, token: &str) -> bool {
        self.call_as(token, "POST", "/api/v1/session", json!({})).status == 200
    }

    /// The id of a new room.
    pub fn room(&self, settings: Value) -> String {
        let reply = self.post("/api/v1/rooms", settings);
        assert_eq!(reply.status, 201, "{}", reply.text);
        text(&reply.json()["id"]).to_owned()
    }

    /// A new guest in `room`.
    pub fn join(&self, room: &str, name: &str) -> Client {
        Client::greeted(self, room, json!({"name": name}))
    }

    /// Asks for a review until it is finished.
    pub fn review(&self, path: &str, body: Value) -> Value {
        eventually(|| self.post(path, body.clone()).status != 202);
        self.post(path, body).json()
    }

    pub fn record(&self, id: &Value) -> Value {
        self.get(&format!("/api/v1/hands/{}", text(id))).json()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if !std::thread::panicking() {
            let log = self.log();
            let unasked = |line: &str| line.contains("panicked") && !line.contains("--panic-on");
            assert!(!log.lines().any(unasked) && !log.contains("the AI's answer was refused"), "{log}");
        }
    }
}
