//! Keeps many Tractor rooms of one person and three `hard` AIs in play, and reports how long the people wait.
//!
//! Give it the address of a server started with `--no-rate-limits`, the rooms, the seconds and the pace.

use std::{
    env, thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, connect};

/// The times from one play to an AI's next in the same trick, and from a person's answer to its acknowledgement.
type Waits = [Vec<Duration>; 2];

fn main() -> anyhow::Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let [address, rooms, seconds, pace] = &words[..] else { bail!("give ADDRESS ROOMS SECONDS PACE") };
    let (rooms, end): (u32, _) = (rooms.parse()?, Instant::now() + Duration::from_secs(seconds.parse()?));
    let played = thread::scope(|scope| {
        let start = |_| {
            thread::sleep(Duration::from_millis(20));
            scope.spawn(|| play(address, pace, end))
        };
        let threads: Vec<_> = (0..rooms).map(start).collect();
        threads.into_iter().map(|thread| thread.join().ok().context("a room panicked")?).collect::<Result<Vec<_>, _>>()
    })?;
    for (kind, name) in ["the AI's play, with its pause", "a person's acknowledgement"].into_iter().enumerate() {
        let mut waits: Vec<_> = played.iter().flat_map(|waits| waits[kind].clone()).collect();
        waits.sort();
        let last = waits.len().checked_sub(1).context("no card was played")?;
        let [median, p99, most] = [50, 99, 100].map(|percent| waits[last * percent / 100].as_millis());
        println!("{name}: median {median} ms, p99 {p99} ms, longest {most} ms, of {}", waits.len());
    }
    Ok(())
}

/// The person answers each prompt at once, which keeps the AIs as busy as they can be.
fn play(address: &str, pace: &str, end: Instant) -> anyhow::Result<Waits> {
    let settings = json!({"game": "tractor", "pace": pace}).to_string();
    let room = ureq::post(format!("http://{address}/api/v1/rooms")).send(settings)?.into_body().read_to_string()?;
    let room: Value = serde_json::from_str(&room)?;
    let (mut socket, _) = connect(format!("ws://{address}/api/v1/rooms/{}/ws", room["id"].as_str().unwrap_or("")))?;
    for command in [json!({"type": "hello", "name": "Load"}), json!({"type": "sit"}), json!({"type": "start"})] {
        socket.send(Message::text(command.to_string()))?;
    }
    let (mut waits, mut answered, mut latest) = (Waits::default(), Value::Null, Instant::now());
    while Instant::now() < end {
        let Message::Text(text) = socket.read()? else { continue };
        let message: Value = serde_json::from_str(&text)?;
        let (view, prompt) = (&message["view"], &message["prompt"]);
        let played = message["events"].as_array().into_iter().flatten().find(|event| event["type"] == "played");
        if message["type"] == "ack" && message["id"].is_string() {
            waits[1].push(latest.elapsed());
        } else if let Some(event) = played {
            let leads = view["trick"].as_array().is_some_and(|plays| plays.len() == 1);
            waits[0].extend((event["seat"] != view["seat"] && !leads).then(|| latest.elapsed()));
            latest = Instant::now();
        }
        let awaited = prompt["ask"] != "declare" || view.get("waiting_for").is_some();
        if !prompt.is_null() && awaited && prompt["turn"] != answered {
            (answered, latest) = (prompt["turn"].clone(), Instant::now());
            let command = json!({"type": "default", "turn": answered, "id": answered.to_string()});
            socket.send(Message::text(command.to_string()))?;
        }
    }
    Ok(waits)
}
