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

pub struct Program {
    pub launch: Launch,
    /// The run that asked to be kept, with the requests and responses that it knows of.
    kept: Option<(Running, Vec<Value>, Vec<Vec<Id>>)>,
    /// Whether it answers only once its input is closed. Its first run shows that.
    reads_to_end: Option<bool>,
    globaldata: Option<Value>,
}

impl Program {
    pub fn new(launch: Launch) -> Program {
        Program { launch, kept: None, reads_to_end: None, globaldata: None }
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
        let mut deadline = Instant::now() + self.launch.move_time;
        let mut running = match self.kept.take().filter(|(_, asked, given)| asked == earlier && given == responses) {
            Some((running, ..)) => {
                running.send(&latest[0]);
                running
            }
            None => self.start(json!({"requests": requests, "responses": responses}), data)?,
        };
        let mut reply = running.reply(deadline);
        if self.reads_to_end.is_none() && matches!(reply, Err(Failure::TimedOut)) {
            running.close_input();
            deadline = Instant::now() + self.launch.move_time;
            reply = running.reply(deadline);
            self.reads_to_end = Some(reply.is_ok() && !running.keeps_running(deadline));
        } else if let Ok(reply) = &reply
            && running.keeps_running(deadline)
        {
            self.kept = Some((running, requests.to_vec(), [responses, std::slice::from_ref(&reply.response)].concat()));
        }
        self.reads_to_end.get_or_insert(false);
        let mut reply = reply?;
        self.globaldata = reply.globaldata.take().or(self.globaldata.take());
        Ok(reply)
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
        if self.reads_to_end == Some(true) {
            running.close_input();
        }
        Ok(running)
    }
}
