//! `paizhuo judge`: one JSON question a line, and one answer for each.

mod declare;
mod question;
mod score;
mod trick;

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use paizhuo_protocol::{Code, Refusal};
use serde_json::{Value, json};

/// The largest real question is under 2 KiB.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Answers every line of `input` that isn't blank. The input is UTF-8, unless a byte-order mark names another
/// encoding. It is no error if the output's reader closes the pipe.
pub fn run(input: impl Read, output: impl Write) -> io::Result<()> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
    match answer_all(BufReader::new(text), output) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        ended => ended,
    }
}

fn answer_all(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let answer = match text_of(&line) {
            Ok("") => continue,
            text => text.and_then(answer).unwrap_or_else(|refusal| json!({ "error": refusal })),
        };
        output.write_all(format!("{answer}\n").as_bytes())?;
        output.flush()?;
    }
}

fn text_of(line: &[u8]) -> Result<&str, Refusal> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Refusal::new(Code::TooLarge, format!("a line is {MAX_LINE_BYTES} bytes at most")));
    }
    let text = str::from_utf8(line).map_err(|_| question::bad("the line isn't UTF-8 text; save the input as UTF-8"))?;
    // Files that were joined with `cat` each bring their own byte-order mark.
    Ok(text.trim_start_matches('\u{feff}').trim())
}

fn answer(line: &str) -> Result<Value, Refusal> {
    let (ask, rules, fields) = question::open(line)?;
    match ask.as_str().map(|ask| ask.trim().to_ascii_lowercase()).as_deref() {
        Some("trick") => trick::answer(&rules, question::read(fields)?),
        Some("score") if score::is_surrender(&rules, &fields) => score::surrender(&rules, question::read(fields)?),
        Some("score") => score::answer(&rules, question::read(fields)?),
        Some("declare") => declare::answer(&rules, question::read(fields)?),
        _ => Err(question::bad(format!("ask: {ask} is no question; expected one of `trick`, `score`, `declare`"))),
    }
}
