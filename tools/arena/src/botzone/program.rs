//! Putting requests to a bot's program, which either ends after each or keeps running.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{
    ids::Id,
    running::{Failure, Reply, Running},
};
use crate::process::{bot_command, open_log};

/// How to run a bot.
pub struct Launch {
    /// A line for the shell.
    pub command: String,
    /// The file for its standard error. Without one, it shares ours.
    pub log: Option<PathBuf>,
    pub seed: u32,
    pub move_time: Duration,
    pub stopping: CancellationToken,
}

/// What happens to a new run's input after its first line. Some programs answer only once it is closed.
#[derive(Clone, Copy, PartialEq)]
enum Input {
    /// For the first run, whose answer decides between the other two.
    ClosedAfter(Duration),
    Closed,
    Open,
}

pub struct Program {
    pub launch: Launch,
    /// The run that asked to be kept, with the requests and responses that it knows of.
    kept: Option<(Running, Vec<Value>, Vec<Vec<Id>>)>,
    input: Input,
    globaldata: Option<Value>,
}

impl Program {
    pub fn new(launch: Launch) -> Program {
        Program { input: Input::ClosedAfter(launch.move_time), launch, kept: None, globaldata: None }
    }

    pub fn is_running(&self) -> bool {
        self.kept.is_some()
    }

    pub fn stop(&mut self) {
        self.kept = None;
    }

    /// Gets the reply to the last of `requests`. A kept run that remembers the hand differently is replaced by a new
    /// one, which is told all of it.
    pub fn ask(&mut self, requests: &[Value], responses: &[Vec<Id>], data: Option<&Value>) -> Result<Reply, Failure> {
        let (earlier, latest) = requests.split_at(responses.len());
        let mut running = match self.kept.take().filter(|(_, asked, given)| asked == earlier && given == responses) {
            Some((running, ..)) => {
                running.send(&latest[0]);
                running
            }
            None => self.start(json!({"requests": requests, "responses": responses}), data)?,
        };
        let (reply, deadline) = self.await_reply(&mut running);
        let mut reply = reply?;
        if running.keeps_running(deadline) {
            // Its input may have been closed only because it was slow to start. Then this run is of no more use.
            if std::mem::replace(&mut self.input, Input::Open) == Input::Open {
                let responses = [responses, std::slice::from_ref(&reply.response)].concat();
                self.kept = Some((running, requests.to_vec(), responses));
            }
        }
        self.globaldata = reply.globaldata.take().or(self.globaldata.take());
        Ok(reply)
    }

    /// Gives the reply, and the time by which the request must be over.
    fn await_reply(&mut self, running: &mut Running) -> (Result<Reply, Failure>, Instant) {
        let wait = |running: &mut Running, time| {
            let deadline = Instant::now() + time;
            (running.reply(deadline), deadline)
        };
        let timed_out = |(reply, _): &(_, _)| matches!(reply, Err(Failure::TimedOut));
        let Input::ClosedAfter(time) = self.input else { return wait(running, self.launch.move_time) };
        self.input = Input::Open;
        let mut waited = wait(running, time);
        if timed_out(&waited) {
            running.close_input();
            waited = wait(running, self.launch.move_time);
            self.input = if timed_out(&waited) { Input::Open } else { Input::Closed };
        }
        waited
    }

    fn start(&self, mut input: Value, data: Option<&Value>) -> Result<Running, Failure> {
        let not_started = |error| Failure::Crashed(format!("it can't be started: {error}"));
        let mut command = bot_command(&self.launch.command, self.launch.seed);
        if let Some(log) = &self.launch.log {
            command.stderr(open_log(log).map_err(not_started)?);
        }
        let mut running = Running::start(&mut command, self.launch.stopping.clone()).map_err(not_started)?;
        for (name, saved) in [("data", data), ("globaldata", self.globaldata.as_ref())] {
            if let Some(saved) = saved {
                input[name] = saved.clone();
            }
        }
        running.send(&input);
        if self.input == Input::Closed {
            running.close_input();
        }
        Ok(running)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Its first wait is over at once, and every other is long. So no test needs a program to be quick.
    fn program(command: &str) -> Program {
        let move_time = Duration::from_secs(60);
        let launch = Launch { command: command.into(), log: None, seed: 0, move_time, stopping: Default::default() };
        Program { input: Input::ClosedAfter(Duration::ZERO), ..Program::new(launch) }
    }

    fn ask(program: &mut Program, number: usize) -> Result<Reply, Failure> {
        program.ask(&vec![Value::Null; number + 1], &vec![Vec::new(); number], None)
    }

    #[test]
    fn a_bot_may_read_its_input_to_the_end() {
        let mut program = program(r#"cat > /dev/null; echo '{"response": []}'"#);
        assert!((0..3).all(|number| ask(&mut program, number).is_ok()));
    }

    #[test]
    fn a_bot_that_crashes_at_the_end_of_its_input_is_not_taken_for_a_slow_one() {
        let mut program = program("cat > /dev/null; exit 1");
        assert!((0..3).all(|number| matches!(ask(&mut program, number), Err(Failure::Crashed(_)))));
    }

    #[test]
    fn a_bot_that_was_slow_to_start_is_kept_from_its_second_run() {
        let answer = r#"echo '{"response": []}'; echo '>>>BOTZONE_REQUEST_KEEP_RUNNING<<<'"#;
        let mut program = program(&format!("while read -r line; do {answer}; done"));
        let kept = [0, 1, 2].map(|number| (ask(&mut program, number).is_ok(), program.is_running()));
        assert_eq!(kept, [(true, false), (true, true), (true, true)]);
    }
}
