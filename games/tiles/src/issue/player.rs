//! The grading player. It goes for the triple in sight that clutters the dock least, and uses no power-ups.

use rand::{Rng, RngExt};

use super::sight::{KINDS, Look, Sight};
use crate::puzzle::DOCK;

/// The player favours high tiles, but misjudges heights by up to this many layers, so that its attempts differ.
const WHIM: i32 = 4;

/// The picks of one attempt, and whether they cleared the board.
pub struct Attempt {
    pub picks: Vec<usize>,
    pub won: bool,
}

/// Plays until the board is clear or the dock is full.
pub fn play(mut sight: Sight, rng: &mut impl Rng) -> Attempt {
    let (mut picks, mut reach) = (Vec::new(), Reach::default());
    while sight.docked() < DOCK {
        let turn = reach.choose(&sight, rng);
        if turn.is_empty() {
            break;
        }
        turn.iter().for_each(|&tile| sight.pick(tile));
        picks.extend(turn);
    }
    Attempt { picks, won: sight.docked() == 0 }
}

/// Tiles in reach, a bit for each place in [`Reach::tiles`].
type Picks = u64;

/// The tiles that could be dug out with the room that is left in the dock: the highest 64 of them.
#[derive(Default)]
struct Reach {
    tiles: Vec<usize>,
    /// By tile number, the picks that it takes to get it; all bits if it is out of reach.
    digs: Vec<Picks>,
    /// By kind, the tiles whose face shows.
    faces: [Picks; KINDS],
    free: Picks,
}

fn places(mut picks: Picks) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (picks != 0).then(|| picks.trailing_zeros() as usize)?;
        picks &= picks - 1;
        Some(place)
    })
}

impl Reach {
    /// The next picks: the rest of a triple that lies free, or else one tile, after which it looks again.
    fn choose(&mut self, sight: &Sight, rng: &mut impl Rng) -> Vec<usize> {
        let room = (DOCK - sight.docked()) as u32;
        self.survey(sight, room);
        let plans = (0..KINDS).filter_map(|kind| Some((kind, self.plan(kind, 3 - sight.dock[kind] as u32, room)?)));
        let cost = |&(kind, plan): &(usize, Picks)| {
            let height = sight.layer(self.tiles[plan.trailing_zeros() as usize]) + rng.random_range(0..=WHIM);
            ((plan & !self.faces[kind]).count_ones(), -height, rng.next_u32())
        };
        let Some((kind, plan)) = plans.min_by_key(cost) else {
            return self.gamble(sight, rng).into_iter().collect();
        };
        let (free, others) = (plan & self.free, plan & self.free & !self.faces[kind]);
        let count = if free == plan && others == 0 { 3 } else { 1 };
        places(if others == 0 { free } else { others }).take(count).map(|place| self.tiles[place]).collect()
    }

    fn survey(&mut self, sight: &Sight, room: u32) {
        self.tiles.clear();
        self.digs.resize(sight.looks.len(), 0);
        (self.faces, self.free) = ([0; KINDS], 0);
        for (tile, &look) in sight.looks.iter().enumerate().rev().filter(|&(_, &look)| look != Look::Unseen) {
            self.digs[tile] = Picks::MAX;
            let Some(bit) = Picks::checked_shl(1, self.tiles.len() as u32) else { return };
            let dig = match look {
                Look::Free(_) => Some(bit),
                _ => sight.over(tile).try_fold(bit, |dig, top| Some(dig | self.digs[top]).filter(|&dig| dig != !0)),
            };
            let Some(dig) = dig.filter(|dig| dig.count_ones() <= room) else { continue };
            self.digs[tile] = dig;
            self.tiles.push(tile);
            self.free |= if dig == bit { bit } else { 0 };
            if let Look::Free(kind) | Look::Dimmed(kind) = look {
                self.faces[usize::from(kind)] |= bit;
            }
        }
    }

    /// The picks that get `wanted` tiles of `kind`, if they fit in the dock.
    fn plan(&self, kind: usize, wanted: u32, room: u32) -> Option<Picks> {
        let faces = Some(self.faces[kind]).filter(|faces| faces.count_ones() >= wanted)?;
        let mut plan = 0;
        while (plan & faces).count_ones() < wanted {
            let wider = places(faces & !plan).map(|place| plan | self.digs[self.tiles[place]]);
            plan = wider.min_by_key(|plan| plan.count_ones()).filter(|plan| plan.count_ones() <= room)?;
        }
        Some(plan)
    }

    /// With no triple in reach: a tile like those in the dock, and one that lies on many.
    fn gamble(&self, sight: &Sight, rng: &mut impl Rng) -> Option<usize> {
        let free = |kind: usize| places(self.faces[kind] & self.free).map(move |place| (kind, self.tiles[place]));
        let promise = |&(kind, tile): &(usize, usize)| (sight.dock[kind], sight.under(tile).count(), rng.next_u32());
        (0..KINDS).flat_map(free).max_by_key(promise).map(|(_, tile)| tile)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{
        super::{deal, layout::lay_out, sight::Overlaps},
        *,
    };
    use crate::{Level, Tile};

    /// Whether a person could tell the tile's kind, worked out from the rules without [`Sight`].
    fn is_known(tile: &Tile, on_board: &[&Tile]) -> bool {
        let tops: Vec<_> = on_board.iter().filter(|other| other.covers(tile)).collect();
        let shows = |x, y| !tops.iter().any(|top| (top.x..top.x + 8).contains(&x) && (top.y..top.y + 8).contains(&y));
        tops.is_empty() || (!tile.blind && (0..64).any(|unit| shows(tile.x + unit % 8, tile.y + unit / 8)))
    }

    #[test]
    fn hidden_kinds_change_no_choice() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for level in [Level::Pyramid, Level::Flock, Level::Flock, Level::Flock] {
            let overlaps = Overlaps::new(lay_out(level, rng));
            let (tiles, deal) = (&overlaps.tiles, deal::random(overlaps.tiles.len(), 9, rng));
            let picks = play(Sight::new(&overlaps, &deal), rng).picks;
            for done in (0..picks.len()).step_by(3).map(|count| &picks[..count]) {
                let left = || (0..tiles.len()).filter(|tile| !done.contains(tile));
                let on_board: Vec<&Tile> = left().map(|tile| &tiles[tile]).collect();
                let mut other = deal.clone();
                for tile in left().filter(|&tile| !is_known(&tiles[tile], &on_board)) {
                    other[tile] = (deal[tile] + rng.random_range(1..9)) % 9;
                }
                assert!(!done.is_empty() || other != deal);
                let [choice, other_choice] = [&deal, &other].map(|deal| {
                    let mut sight = Sight::new(&overlaps, deal);
                    done.iter().for_each(|&tile| sight.pick(tile));
                    Reach::default().choose(&sight, &mut ChaCha8Rng::seed_from_u64(2))
                });
                assert_eq!(choice, other_choice);
            }
        }
    }

    #[test]
    fn it_wins_about_94_in_100_random_pyramids() {
        let rng = &mut ChaCha8Rng::seed_from_u64(3);
        let overlaps = Overlaps::new(lay_out(Level::Pyramid, rng));
        let wins = (0..2000).filter(|_| play(Sight::new(&overlaps, &deal::random(144, 12, rng)), rng).won).count();
        assert!((1830..=1930).contains(&wins), "{wins} of 2000");
    }
}
