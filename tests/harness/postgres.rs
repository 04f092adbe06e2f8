use std::{
    cell::RefCell,
    fs::{self, File},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::atomic::{AtomicU32, Ordering::SeqCst},
};

use tempfile::TempDir;

use super::{eventually, outcome, signal, sql_at};

pub const PASSWORD: &str = "hunter2";

static MADE: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static IN_USE: RefCell<Option<Postgres>> = const { RefCell::new(None) };
}

/// An address on Linux's loopback that stays free while its owner restarts, which a port from the system wouldn't.
pub fn own_address() -> String {
    let ([high, low], number) = ((std::process::id() as u16).to_be_bytes(), MADE.fetch_add(1, SeqCst));
    format!("127.{}.{high}.{low}:{}", 1 + number / 1000, 20_000 + number % 1000)
}

/// A PostgreSQL server of a test's own.
pub struct Postgres {
    child: Option<Child>,
    folder: TempDir,
    address: String,
}

/// One of PostgreSQL's programs, from where Debian keeps them or else from the PATH. They refuse to run as root.
fn program(name: &str) -> Command {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten();
    let installed = versions.map(|version| version.unwrap().path().join("bin").join(name)).filter(|path| path.exists());
    let mut command = Command::new(installed.max().unwrap_or_else(|| PathBuf::from(name)));
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        let user = outcome(Command::new("id").args(["-u", "nobody"])).unwrap();
        std::os::unix::process::CommandExt::uid(&mut command, user.trim().parse().unwrap());
    }
    command.current_dir("/");
    command
}

impl Postgres {
    pub fn start() -> Postgres {
        let folder = TempDir::new().unwrap();
        outcome(Command::new("chmod").arg("777").arg(folder.path())).unwrap();
        let settings = ["--no-sync", "--auth=trust", "--username=paizhuo", "--encoding=UTF8", "--locale=C"];
        outcome(program("initdb").args(settings).arg(folder.path().join("data"))).unwrap();
        let mut postgres = Postgres { child: None, folder, address: own_address() };
        postgres.start_again();
        postgres
    }

    pub fn start_again(&mut self) {
        let ((host, port), folder) = (self.address.split_once(':').unwrap(), self.folder.path());
        let mut command = program("postgres");
        // No test cuts the power, so nothing needs syncing.
        command.args(["-F", "-k", "", "-h", host, "-p", port, "-D"]).arg(folder.join("data"));
        self.child = Some(command.stderr(File::create(folder.join("log")).unwrap()).spawn().unwrap());
        let is_ready = || fs::read_to_string(folder.join("log")).unwrap().contains("ready to accept connections");
        eventually(|| is_ready() && TcpStream::connect(&self.address).is_ok());
    }

    /// `INT` stops it in good order, and `QUIT` as a crash would.
    pub fn stop(&mut self, how: &str) {
        if let Some(mut child) = self.child.take() {
            signal(child.id(), how);
            child.wait().unwrap();
        }
    }

    /// From now on it takes only TLS, with this certificate and key.
    pub fn require_tls(&mut self, certificate: &Path, key: &Path) {
        self.stop("INT");
        let data = self.folder.path().join("data");
        for (from, name) in [(certificate, "server.crt"), (key, "server.key")] {
            // PostgreSQL wants a key that only its own user can read, as these files of its own are.
            outcome(Command::new("cp").arg("-p").arg(data.join("PG_VERSION")).arg(data.join(name))).unwrap();
            fs::write(data.join(name), fs::read(from).unwrap()).unwrap();
        }
        fs::write(data.join("postgresql.auto.conf"), "ssl = on").unwrap();
        fs::write(data.join("pg_hba.conf"), "hostssl all all 127.0.0.0/8 trust").unwrap();
        self.start_again();
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://paizhuo:{PASSWORD}@{}/{database}", self.address)
    }

    /// The URL of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("cards{}", MADE.fetch_add(1, SeqCst));
        sql_at(&self.url("postgres"), &format!("CREATE DATABASE {name}"));
        self.url(&name)
    }

    /// Runs a test that was written for SQLite, with each of its servers on a PostgreSQL database.
    pub fn under(test: fn()) {
        IN_USE.set(Some(Postgres::start()));
        let result = std::panic::catch_unwind(test);
        IN_USE.take();
        result.unwrap();
    }

    pub(super) fn database_if_in_use() -> Option<String> {
        IN_USE.with_borrow(|postgres| postgres.as_ref().map(Postgres::database))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop("QUIT");
    }
}
