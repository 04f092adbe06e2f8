//! A bot's process.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
};

/// Dropping it ends the process, and on Unix all that it started.
pub struct Process(Child);

impl Process {
    /// Runs `line` in the shell, with its output added to `log`.
    pub fn spawn(line: &str, log: &Path, seed: u32) -> io::Result<Process> {
        log.parent().map(fs::create_dir_all).transpose()?;
        let log = File::options().append(true).create(true).open(log)?;
        let mut command = shell(line);
        command.envs(["PAIZHUO_BOT_SEED", "PYTHONHASHSEED"].map(|name| (name, seed.to_string())));
        // Without this, the log would lose the last output of a Python bot that is killed.
        command.env("PYTHONUNBUFFERED", "1").stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        command.spawn().map(Process)
    }

    pub fn ended(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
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
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
