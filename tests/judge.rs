//! `paizhuo judge`, through its standard input and output.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};

fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paizhuo"));
    command.arg("judge").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits for the judge to end well and quietly, and gives the answers that nobody has read yet.
fn finish(judge: Child) -> Vec<Value> {
    let output = judge.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn answers(input: Vec<u8>) -> Vec<Value> {
    let mut judge = spawn();
    let mut stdin = judge.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input).unwrap());
    finish(judge)
}

fn trick() -> Value {
    json!({"ask": "trick", "game": "classic", "trump": "H", "level": "2", "hands": ["S5", "SK"], "plays": ["S5", "SK"]})
}

fn trick_answer() -> Value {
    json!({"lead": ["S5"], "penalty": 0, "winner": 1, "points": 15})
}

fn score() -> Value {
    json!({"ask": "score", "game": "tractor", "trump": "S", "levels": ["2", "2", "2", "2"], "banker": 0, "points": 40,
           "kitty": "DK", "last_winner": 1, "last_lead": "H9"})
}

fn solo_score() -> Value {
    json!({"ask": "score", "game": "sandaha", "trump": "S", "bid": 70, "banker": 0, "points": 40, "kitty": "DK",
           "last_winner": 1, "last_lead": "H9"})
}

fn changed(mut question: Value, field: &str, value: Value) -> Vec<u8> {
    question[field] = value;
    question.to_string().into_bytes()
}

/// A lead may come in any order.
fn comparable(field: &str, value: &Value) -> Value {
    let mut value = value.clone();
    if let ("lead", Some(cards)) = (field, value.as_array_mut()) {
        cards.sort_by_key(Value::to_string);
    }
    value
}

#[test]
fn every_case_gets_its_expected_answer() {
    let files: Vec<_> =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../games/shengji/tests/cases")).unwrap().collect();
    assert!(files.len() >= 3);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let answers = answers(text.clone().into_bytes());
        assert_eq!(answers.len(), text.lines().count());
        for (line, answer) in text.lines().zip(answers) {
            let case: Value = serde_json::from_str(line).unwrap();
            for (field, expected) in case["expect"].as_object().unwrap() {
                let found = answer.get(field).map(|found| comparable(field, found));
                assert_eq!(found, Some(comparable(field, expected)), "{}: {answer}", case["name"]);
            }
        }
    }
}

#[test]
fn a_bad_line_gets_an_error_that_names_the_cause_and_the_next_line_is_answered() {
    let cases: Vec<(Vec<u8>, &str, &str)> = vec![
        (b"{\"ask\":".into(), "bad_message", "one JSON object"),
        (b"[1, 2]".into(), "bad_message", "one JSON object"),
        (b"{}".into(), "bad_message", "missing field `ask`"),
        (b"{\"name\": \"\xff\"}".into(), "bad_message", "UTF-8"),
        (b"{\0}\0".into(), "bad_message", "UTF-8"),
        (b"{\"points\": 1e999}".into(), "bad_message", "out of range"),
        (format!("{{\"name\":{}", "[".repeat(50_000)).into(), "bad_message", "recursion"),
        (vec![b'x'; 3_000_000], "too_large", "65536"),
        (vec![b'x'; 65_536], "too_large", "65536"),
        (changed(trick(), "ask", json!("bid")), "bad_message", "`trick`, `score`, `declare`"),
        (changed(trick(), "game", json!("牌".repeat(9_000))), "bad_message", "`classic`, `forty`, `tractor`"),
        (changed(trick(), "rule", json!({})), "bad_message", "unknown field `rule`"),
        (changed(trick(), "rules", json!({"kitty": 2})), "bad_message", "rules.kitty"),
        (changed(trick(), "rules", json!({"decks": 2})), "bad_rules", "decks"),
        (changed(trick(), "trump", json!("X")), "bad_message", "D, C, H, S or none"),
        (changed(trick(), "hands", json!(["S5", "S1"])), "bad_message", "hands[1]: \"S1\" is not a card"),
        (changed(trick(), "hands", json!(["S5 S5"])), "bad_message", "too many of S5"),
        (changed(trick(), "hands", json!(["", "", "", "", ""])), "bad_message", "4 hands"),
        (changed(trick(), "plays", json!([])), "bad_message", "1 to 4 plays"),
        (changed(trick(), "plays", json!(["", "", "", "", ""])), "bad_message", "1 to 4 plays"),
        (changed(score(), "points", json!(u64::MAX)), "bad_message", "points"),
        (changed(score(), "bankers", json!([0, 1, 2])), "bad_message", "the fixed team is [0,2]"),
        (changed(score(), "last_play", json!("H8 H8")), "bad_message", "as many cards"),
        (changed(score(), "banker", json!(-1)), "bad_message", "0, 1, 2 or 3"),
        (changed(score(), "levels", json!(["2", "2", "3", "2"])), "bad_message", "partners"),
        (changed(score(), "kitty", json!("DK DK DK")), "bad_message", "too many of DK"),
        (changed(score(), "last_lead", json!("H9 D9")), "bad_message", "last_lead: lead cards of one suit"),
        (changed(score(), "levels", json!(null)), "bad_message", "missing field `levels`"),
        (changed(score(), "bid", json!(70)), "bad_message", "for sandaha"),
        (changed(trick(), "level", json!(null)), "bad_message", "missing field `level`"),
        (changed(trick(), "game", json!("sandaha")), "bad_message", "always played at 7"),
        (changed(solo_score(), "bid", json!(72)), "bad_message", "a multiple of 5"),
        (changed(solo_score(), "kitty", json!("D3")), "bad_message", "pack has no D3"),
        (changed(solo_score(), "levels", json!(["7", "7", "7", "7"])), "bad_message", "give bid"),
        (changed(solo_score(), "rules", json!({"hook": "jack"})), "bad_rules", "hook is about levels"),
    ];
    let next = format!("\n{}\n", trick()).into_bytes();
    let answers = answers(cases.iter().flat_map(|(line, ..)| [&line[..], &next].concat()).collect());
    assert_eq!(answers.len(), 2 * cases.len());
    for ((_, code, cause), pair) in cases.iter().zip(answers.chunks(2)) {
        let message = pair[0]["error"]["message"].as_str().unwrap_or_default();
        assert!(pair[0]["error"]["code"] == *code && message.contains(cause), "{cause}: {}", pair[0]);
        assert!(message.chars().count() <= 600);
        assert_eq!(pair[1], trick_answer());
    }
}

#[test]
fn a_byte_order_mark_crlf_blank_lines_and_an_unended_last_line_are_all_read() {
    let input = format!("\u{feff}{0}\r\n\r\n \t\n\u{feff}{0}\n\n{0}", trick());
    assert_eq!(answers(input.into_bytes()), vec![trick_answer(); 3]);
    assert!(answers(Vec::new()).is_empty());
}

#[test]
fn utf_16_with_a_byte_order_mark_is_read() {
    let input = format!("\u{feff}{0}\r\n{0}\r\n", trick());
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(answers(input.encode_utf16().flat_map(bytes_of).collect()), vec![trick_answer(); 2]);
    }
}

#[test]
fn words_are_read_in_any_case_and_without_their_spaces() {
    let loose = [("ask", " TRICK "), ("game", "Classic "), ("trump", " h")];
    let lines = loose.map(|(field, word)| changed(trick(), field, json!(word)));
    assert_eq!(answers(lines.join(&b'\n')), vec![trick_answer(); 3]);
}

#[test]
fn extreme_points_do_not_overflow() {
    let lines = [i32::MAX, i32::MIN].map(|points| changed(score(), "points", json!(points)));
    let totals: Vec<_> = answers(lines.join(&b'\n')).iter().map(|answer| answer["total"].clone()).collect();
    assert_eq!(totals, [i32::MAX, 0]);
}

#[test]
fn max_hands_ends_the_match_at_that_hand_no() {
    let mut question = score();
    question["rules"] = json!({"max_hands": 3});
    let lines = [2, 3].map(|hand_no| changed(question.clone(), "hand_no", json!(hand_no)));
    let over: Vec<_> = answers(lines.join(&b'\n')).iter().map(|answer| answer["match_over"].clone()).collect();
    assert_eq!(over, [false, true]);
}

#[test]
fn each_answer_comes_at_once_and_a_closed_pipe_ends_the_judge_quietly() {
    let mut judge = spawn();
    let mut stdin = judge.stdin.take().unwrap();
    let mut stdout = BufReader::new(judge.stdout.take().unwrap());
    let question = format!("{}\n", trick());
    stdin.write_all(question.as_bytes()).unwrap();
    let mut line = String::new();
    stdout.read_line(&mut line).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), trick_answer());

    drop(stdout);
    // The judge may end before it has read all of this.
    let _ = stdin.write_all(question.repeat(1_000).as_bytes());
    drop(stdin);
    finish(judge);
}
