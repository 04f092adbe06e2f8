//! A bot's process.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Child, Command, ExitStatus},
    time::Duration,
};

/// How often a silent process is checked for having ended.
pub const POLL_EVERY: Duration = Duration::from_millis(20);
/// The shell's exit status for an unknown command.
pub const NOT_FOUND: i32 = 127;

/// Dropping it ends the process, and all that it started. Windows finds those only while the process itself runs.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        command.spawn().map(Process)
    }

    pub fn ended(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if self.ended().is_none() {
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.id().to_string()]).output();
        }
        let _ = self.0.kill();
    }
}

/// Runs `line` in the shell.
pub fn bot_command(line: &str, seed: u32) -> Command {
    let mut command = shell(line);
    command.envs(["PAIZHUO_BOT_SEED", "PYTHONHASHSEED"].map(|name| (name, seed.to_string())));
    // Without this, the log would lose the last output of a Python bot that is killed.
    command.env("PYTHONUNBUFFERED", "1");
    command
}

pub fn open_log(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options().append(true).create(true).open(path)
}

/// What a bot's author is told of a process that ended too soon.
pub fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(NOT_FOUND) => "its command wasn't found: is it installed, and its environment activated?".to_owned(),
        _ => format!("it ended with {status}"),
    }
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(command.args(["-c", line]), 0);
    command
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(command.arg("/C"), line);
    command
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.wait();
    }
}
