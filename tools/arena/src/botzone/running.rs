//! One run of a bot's program: lines to its standard input, and lines from its standard output.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::ids::Id;
use crate::process::{POLL_EVERY, Process, ending};

const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
const MAX_LINE_BYTES: usize = 1 << 20;
/// How much of a bad line is quoted.
const QUOTED_CHARS: usize = 60;

#[derive(Default, Deserialize)]
pub struct Reply {
    pub response: Vec<Id>,
    pub data: Option<Value>,
    pub globaldata: Option<Value>,
}

pub enum Failure {
    Crashed(String),
    BadOutput(String),
    TimedOut,
    /// Paizhuo was told to stop, which is no fault of the program's.
    Stopped,
}

/// Each pipe has a thread, so that a program that neither reads nor writes can't block the caller.
pub struct Running {
    process: Process,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    stopping: CancellationToken,
}

impl Running {
    pub fn start(command: &mut Command, stopping: CancellationToken) -> io::Result<Running> {
        let (stdin, mut to_program) = io::pipe()?;
        let (from_program, stdout) = io::pipe()?;
        let process = Process::spawn(command.stdin(stdin).stdout(stdout));
        // The command holds the program's ends of the pipes, and neither would ever be seen to close.
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let process = process?;
        let (input, lines) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| to_program.write_all(line.as_bytes())))?;
        let (sender, output) = mpsc::sync_channel(0);
        let mut reader = BufReader::new(from_program);
        let next_line = move || {
            let mut line = Vec::new();
            let read = reader.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
            read.is_ok_and(|bytes| bytes > 0).then_some(line)
        };
        thread::Builder::new().spawn(move || std::iter::from_fn(next_line).try_for_each(|line| sender.send(line)))?;
        Ok(Running { process, input: Some(input), output, stopping })
    }

    /// A program that has stopped reading shows that by what it answers.
    pub fn send(&self, message: &Value) {
        let _ = self.input.as_ref().map(|input| input.send(format!("{message}\n")));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn reply(&mut self, deadline: Instant) -> Result<Reply, Failure> {
        let line = self.next_line(deadline)?;
        if line.len() > MAX_LINE_BYTES {
            return Err(Failure::BadOutput(format!("it printed a line of more than {MAX_LINE_BYTES} bytes")));
        }
        serde_json::from_slice(&line).map_err(|error| {
            let start: String = String::from_utf8_lossy(line.trim_ascii()).chars().take(QUOTED_CHARS).collect();
            Failure::BadOutput(format!("it printed {start:?}, and not {{\"response\": [cards]}}: {error}"))
        })
    }

    /// Whether the program follows its reply by asking to be kept.
    pub fn keeps_running(&mut self, deadline: Instant) -> bool {
        self.next_line(deadline).is_ok_and(|line| line.trim_ascii() == KEEP_RUNNING.as_bytes())
    }

    /// The next line that isn't blank.
    fn next_line(&mut self, deadline: Instant) -> Result<Vec<u8>, Failure> {
        while Instant::now() < deadline && !self.stopping.is_cancelled() {
            // Something that it started may hold the pipe open. Ending that too lets the output be read to its end.
            let ended = self.process.ended().inspect(|_| self.process.kill());
            match (self.output.recv_timeout(POLL_EVERY), ended) {
                (Ok(line), _) if !line.trim_ascii().is_empty() => return Ok(line),
                (Err(RecvTimeoutError::Disconnected), Some(status)) => return Err(Failure::Crashed(ending(status))),
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(Duration::from_millis(1)),
                _ => {}
            }
        }
        Err(if self.stopping.is_cancelled() { Failure::Stopped } else { Failure::TimedOut })
    }
}
