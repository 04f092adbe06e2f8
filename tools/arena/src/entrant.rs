//! Reading who plays.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use paizhuo_protocol::{MAX_NAME_CHARS, Name};
use paizhuo_shengji_ai::{Level, single_hand::BuiltIn};

/// How many folders deep an entry is searched for its bot.
const SEARCH_DEPTH: u32 = 2;

pub struct Entrant {
    /// Its position on the command line, from 1.
    number: usize,
    pub(crate) label: String,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    BuiltIn(BuiltIn),
    /// A shell command, which is given a room's URL.
    Command(String),
    /// A shell command, which speaks Botzone's protocol.
    Botzone(String),
}

impl Entrant {
    pub fn is_botzone(&self) -> bool {
        matches!(self.kind, Kind::Botzone(_))
    }

    /// A long label is cut at the front, because commands differ most at their ends.
    pub(crate) fn name(&self) -> Name {
        let start = self.label.char_indices().nth_back(MAX_NAME_CHARS - 1).map_or(0, |(place, _)| place);
        Name::new(&self.label[start..]).or_else(|_| Name::new("Bot")).expect("that name is valid")
    }

    /// The name begins with the number, because two entrants may have the same label.
    pub(crate) fn log_name(&self) -> String {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        format!("{}-{}.log", self.number, self.name().as_str().chars().map(safe).collect::<String>().trim_matches('-'))
    }
}

pub fn ai_level(typed: &str) -> Option<Level> {
    let Ok(BuiltIn::Ai(level)) = typed.parse() else { return None };
    Some(level)
}

pub fn entrants(typed: &[String]) -> anyhow::Result<Vec<Entrant>> {
    let mut found = Vec::new();
    for word in typed {
        let prefixed = word.split_once(':').map(|(prefix, command)| (prefix, command.trim()));
        match (word.parse::<BuiltIn>(), prefixed.filter(|(_, command)| !command.is_empty()), Path::new(word)) {
            (Ok(player), ..) => found.push((player.name().to_owned(), Kind::BuiltIn(player))),
            (_, Some(("cmd", command)), _) => found.push((command.into(), Kind::Command(command.into()))),
            (_, Some(("botzone", command)), _) => found.push((command.into(), Kind::Botzone(command.into()))),
            (.., path) if path.is_dir() => found.extend(folder(path)?),
            (.., path) if path.is_file() && is_python(path) => found.push((word.clone(), python(path))),
            _ => {
                let names = BuiltIn::NAMED.map(|(name, _)| name).join(", ");
                let commands = r#""cmd:COMMAND", "botzone:COMMAND""#;
                bail!("{word:?} is no player: give {names}, {commands}, a Python bot's file, or a folder of them")
            }
        }
    }
    ensure!(found.len() >= 2, "the arena needs two players or more");
    Ok(found.into_iter().zip(1..).map(|((label, kind), number)| Entrant { number, label, kind }).collect())
}

/// The entries in a folder: each bot's file, and one bot for each subfolder. It prints the ones that it skips.
fn folder(path: &Path) -> anyhow::Result<Vec<(String, Kind)>> {
    let mut bots = Vec::new();
    for entry in listing(path).with_context(|| format!("can't read {}", path.display()))? {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match find_bot(&entry, SEARCH_DEPTH) {
            Some(file) => bots.push((name, python(&file))),
            None if entry.is_dir() || is_python(&entry) => eprintln!("{name:?} holds no bot, and is skipped"),
            None => {}
        }
    }
    ensure!(!bots.is_empty(), "{} holds no myPlayer.py, and no file with a Bot", path.display());
    Ok(bots)
}

fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let shown = |entry: &fs::DirEntry| !entry.file_name().to_string_lossy().starts_with(['.', '_']);
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().filter(shown).map(|entry| entry.path()).collect();
    paths.sort_by_key(|path| (!path.ends_with("myPlayer.py"), path.is_dir(), path.clone()));
    Ok(paths)
}

fn find_bot(path: &Path, depth: u32) -> Option<PathBuf> {
    if path.is_dir() {
        let depth = depth.checked_sub(1)?;
        return listing(path).ok()?.iter().find_map(|inner| find_bot(inner, depth));
    }
    let source = String::from_utf8_lossy(&fs::read(Some(path).filter(|path| is_python(path))?).ok()?).into_owned();
    let extends_bot = source.contains("paizhuo_bot") && source.contains("Bot)");
    (extends_bot || source.contains("def play_out_cards") || path.ends_with("myPlayer.py")).then(|| path.to_owned())
}

fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
}

/// A bot runs in its own folder, where its data files are. Its author chose the path, so it is quoted for the shell.
fn python(file: &Path) -> Kind {
    let quoted = |path: &Path| match Path::new(".").join(path).to_string_lossy() {
        path if cfg!(windows) => format!("\"{path}\""),
        path => format!("'{}'", path.replace('\'', r"'\''")),
    };
    let folder = file.parent().unwrap_or(file);
    let name = Path::new(file.file_name().unwrap_or_default());
    let enter = if cfg!(windows) { "cd /d" } else { "cd" };
    Kind::Command(format!("{enter} {} && paizhuo-bot {}", quoted(folder), quoted(name)))
}
