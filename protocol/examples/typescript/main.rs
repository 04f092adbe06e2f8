//! Writes the web client's generated files into the folder that it is given, which is `web-client/src`.

mod rules;
mod solo;
mod vectors;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to: web-client/src")?);
    let files = [
        ("protocol.ts", paizhuo_protocol::typescript()),
        ("shengji/generated/rules.ts", rules::module()),
        ("shengji/generated/orders.jsonl", vectors::orders()),
        ("shengji/generated/hands.jsonl", vectors::hands()),
        ("shengji/generated/starts.jsonl", vectors::starts()),
        ("shengji/generated/take-backs.jsonl", vectors::take_backs()),
    ];
    for (path, text) in files {
        fs::write(folder.join(path), text)?;
    }
    Ok(())
}
