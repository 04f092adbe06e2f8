//! Issues a year of daily puzzles, and reports their solvability, grades and generation time.
//!
//! `year [DAYS]` measures; `year --sheet FILE.svg` draws a month of `flock` boards instead.

use std::{error::Error, fmt::Write, ops::RangeInclusive, time::Instant};

use paizhuo_tiles::{Issued, Level, Tile, verify};

const BANDS: [(Level, RangeInclusive<f64>); 3] =
    [(Level::Warmup, 1.0..=1.0), (Level::Pyramid, 0.60..=0.98), (Level::Flock, 0.10..=0.40)];
const PLAYS: u32 = 1000;
const PICTURES: [&str; 12] = ["●", "▲", "■", "◆", "★", "♥", "♣", "♠", "▼", "◎", "♪", "☀"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => measure(365),
        [flag, file] if flag == "--sheet" => Ok(std::fs::write(file, sheet()?)?),
        [days] => measure(days.parse().ok().filter(|&days| days > 0).ok_or("DAYS is a number from 1 to 65535")?),
        _ => Err("usage: year [DAYS] | year --sheet FILE.svg".into()),
    }
}

fn seed(purpose: u8, day: u16) -> [u8; 32] {
    let mut seed = [purpose; 32];
    seed[..2].copy_from_slice(&day.to_le_bytes());
    seed
}

/// The least, the median and the greatest.
fn spread(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|place| values[place])
}

fn measure(days: u16) -> Result<(), Box<dyn Error>> {
    let mut seconds = vec![0.0; days.into()];
    println!("{days} days, each puzzle graded afresh over {PLAYS} plays");
    println!("level     solved    min  median     max  outside the band");
    for (level, band) in BANDS {
        let mut grades = Vec::new();
        for (day, seconds) in (0..days).zip(&mut seconds) {
            let start = Instant::now();
            let issued = Issued::daily(level, day.into(), seed(0, day));
            *seconds += start.elapsed().as_secs_f64();
            if verify(&issued.puzzle, issued.solution.as_deref().unwrap_or_default()) != Ok(0) {
                return Err(format!("day {day}'s {} has no solution without power-ups", level.as_str()).into());
            }
            grades.push(issued.grade(PLAYS, seed(1, day)));
        }
        let solved = grades.len();
        let outside = grades.iter().filter(|grade| !band.contains(grade)).count();
        let [min, median, max] = spread(grades).map(|grade| 100.0 * grade);
        println!("{:<8} {solved:>7} {min:>5.1}% {median:>6.1}% {max:>6.1}% {outside:>17}", level.as_str());
    }
    let [_, median, worst] = spread(seconds);
    println!("generating a day: median {median:.2} s, worst {worst:.2} s");
    Ok(())
}

/// Thirty boards as they look before the first pick.
fn sheet() -> Result<String, std::fmt::Error> {
    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1824" height="1840" "#);
    svg += r##"viewBox="0 0 456 460"><rect width="456" height="460" fill="#17503a"/>"##;
    for day in 0..30 {
        let issued = Issued::daily(Level::Flock, day.into(), seed(0, day));
        let tiles = issued.puzzle.tiles();
        writeln!(svg, r#"<g transform="translate({} {})">"#, 6 + day % 6 * 76, 6 + day / 6 * 92)?;
        for tile in tiles {
            draw(&mut svg, tile, tiles.iter().any(|other| other.covers(tile)))?;
        }
        svg += "</g>";
    }
    Ok(svg + "</svg>\n")
}

fn draw(svg: &mut String, &Tile { x, y, kind, blind, .. }: &Tile, covered: bool) -> std::fmt::Result {
    let (paper, light) = if covered { ("#9a9c88", 30) } else { ("#fffaf0", 45) };
    write!(svg, r#"<rect x="{x}" y="{y}" width="8" height="8" rx="1" fill="{paper}" "#)?;
    writeln!(svg, r##"stroke="#333b2c" stroke-width=".3"/>"##)?;
    if blind && covered {
        return Ok(());
    }
    let picture = PICTURES[kind as usize];
    let hue = 30 * kind;
    write!(svg, r#"<text x="{}" y="{}" font-size="5.5" text-anchor="middle" "#, x + 4, y + 6)?;
    writeln!(svg, r#"fill="hsl({hue},60%,{light}%)">{picture}</text>"#)
}
