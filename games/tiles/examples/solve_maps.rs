//! Measures the solver on a folder of community maps: `solve_maps FOLDER [DEALS] [FIRST_SEED]`.

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use paizhuo_tiles::{Map, Puzzle, Verdict, solve, verify};

const LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Tally {
    solved: usize,
    unsolvable: usize,
    times: Vec<Duration>,
}

impl Tally {
    fn add(&mut self, verdict: &Verdict, time: Duration) {
        self.solved += usize::from(matches!(verdict, Verdict::Solved(_)));
        self.unsolvable += usize::from(*verdict == Verdict::Unsolvable);
        self.times.push(time);
    }

    fn print(mut self, name: &str) {
        self.times.sort();
        let Tally { solved, unsolvable, times } = self;
        let Some(median) = times.get(times.len() / 2) else { return };
        let deals = times.len();
        let decided = solved + unsolvable;
        let median = 1000.0 * median.as_secs_f64();
        let unknown = deals - decided;
        let share = 100.0 * decided as f64 / deals as f64;
        println!("| {name} | {deals} | {solved} | {unsolvable} | {unknown} | {share:.1}% | {median:.1} ms |");
    }
}

fn timed(puzzle: &Puzzle) -> (Verdict, Duration) {
    let started = Instant::now();
    let verdict = solve(puzzle, |_| started.elapsed() < LIMIT);
    let time = started.elapsed();
    if let Verdict::Solved(moves) = &verdict {
        assert_eq!(verify(puzzle, moves), Ok(0));
    }
    (verdict, time)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("usage: solve_maps FOLDER [DEALS] [FIRST_SEED]")?;
    let number = |at, usual: u64| env::args().nth(at).map_or(Ok(usual), |text| text.parse());
    let deals = number(2, 30)?;
    let first_seed = number(3, 0)?;
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    println!("| map | deals | solved | unsolvable | unknown | decided | median |\n|---|---|---|---|---|---|---|");
    let mut random = Tally::default();
    for file in files {
        let map = Map::read(&fs::read(&file)?).map_err(|cause| format!("{}: {cause}", file.display()))?;
        let mut tally = Tally::default();
        for deal in 0..if map.is_dealt() { 1 } else { deals } {
            let (verdict, time) = timed(&map.deal(first_seed.wrapping_add(deal)));
            tally.add(&verdict, time);
            if !map.is_dealt() {
                random.add(&verdict, time);
            }
        }
        tally.print(&file.file_stem().unwrap_or_default().to_string_lossy());
    }
    random.print("all random deals");
    Ok(())
}
