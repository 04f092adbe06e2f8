//! Reading who plays.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use paizhuo_protocol::{MAX_NAME_CHARS, Name};
use paizhuo_shengji_ai::Level;

const BUILT_IN: [(&str, Kind); 2] = [("random", Kind::Random), ("normal", Kind::Ai(Level::Normal))];

pub struct Entrant {
    /// Its place on the command line, from 1.
    pub number: usize,
    pub label: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// Takes any listed option.
    Random,
    Ai(Level),
    /// A shell command, which is given a room's URL.
    Command(String),
}

impl Entrant {
    /// The end of its label, which tells commands apart best.
    pub fn name(&self) -> Name {
        let start = self.label.char_indices().nth_back(MAX_NAME_CHARS - 1).map_or(0, |(place, _)| place);
        Name::new(&self.label[start..]).or_else(|_| Name::new("Bot")).expect("that name is valid")
    }

    /// Entrants with one label still get a log each.
    pub fn log_name(&self) -> String {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        format!("{}-{}.log", self.number, self.name().as_str().chars().map(safe).collect::<String>().trim_matches('-'))
    }
}

pub fn entrants(typed: &[String]) -> anyhow::Result<Vec<Entrant>> {
    let mut found = Vec::new();
    for word in typed {
        let built_in = BUILT_IN.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
        match (built_in, word.strip_prefix("cmd:").map(str::trim), Path::new(word)) {
            (Some((name, kind)), ..) => found.push(((*name).to_owned(), kind.clone())),
            (_, Some(command), _) if !command.is_empty() => found.push((command.into(), Kind::Command(command.into()))),
            (.., path) if path.is_dir() => found.extend(folder(path)?),
            (.., path) if path.is_file() && is_python(path) => found.push((word.clone(), python(path))),
            _ => {
                let names = BUILT_IN.map(|(name, _)| name).join(", ");
                bail!("{word:?} is no player: give {names}, \"cmd:COMMAND\", a Python bot's file, or a folder of them")
            }
        }
    }
    ensure!(found.len() >= 2, "the arena needs two players or more");
    Ok(found.into_iter().zip(1..).map(|((label, kind), number)| Entrant { number, label, kind }).collect())
}

/// The bots in a folder: each Python file that defines how to play, and each subfolder's `myPlayer.py`.
fn folder(path: &Path) -> anyhow::Result<Vec<(String, Kind)>> {
    let entries = fs::read_dir(path).with_context(|| format!("can't read {}", path.display()))?;
    let plays = |file: &Path| {
        let source = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
        is_python(file) && ["def play(", "def play_out_cards("].iter().any(|call| source.contains(call))
    };
    let bot = |entry: fs::DirEntry| {
        let (path, inner) = (entry.path(), entry.path().join("myPlayer.py"));
        let file = if inner.is_file() { inner } else { Some(path).filter(|path| plays(path))? };
        Some((entry.file_name().to_string_lossy().into_owned(), python(&file)))
    };
    let mut bots: Vec<_> = entries.flatten().filter_map(bot).collect();
    ensure!(!bots.is_empty(), "{} has no Python bot, and no subfolder with a myPlayer.py", path.display());
    bots.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(bots)
}

fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
}

/// An entry's file name is a stranger's text, so the shell gets it quoted.
fn python(file: &Path) -> Kind {
    let path = Path::new(".").join(file).to_string_lossy().into_owned();
    let quoted = if cfg!(windows) { format!("\"{path}\"") } else { format!("'{}'", path.replace('\'', r"'\''")) };
    Kind::Command(format!("paizhuo-bot {quoted}"))
}
