//! The grading player. It goes for the visible triple that puts the fewest other tiles in the dock,
//! and uses no power-ups.

use rand::{Rng, RngExt};

use super::view::{Appearance, BoardView, KINDS};
use crate::puzzle::DOCK;

/// The player favours high tiles, but misjudges heights by up to this many layers, so that its attempts differ.
const HEIGHT_NOISE: i32 = 4;

/// The picks of one attempt, and whether they cleared the board.
pub struct Attempt {
    pub picks: Vec<usize>,
    pub won: bool,
}

/// Plays until the board is clear or the dock is full.
pub fn play(mut view: BoardView, rng: &mut impl Rng) -> Attempt {
    let mut picks = Vec::new();
    let mut reachable = Reachable::default();
    while view.docked() < DOCK {
        let turn = reachable.choose(&view, rng);
        if turn.is_empty() {
            break;
        }
        turn.iter().for_each(|&tile| view.pick(tile));
        picks.extend(turn);
    }
    Attempt { picks, won: view.docked() == 0 }
}

/// A set of reachable tiles, with a bit for each place in [`Reachable::tiles`].
type Picks = u64;

/// The highest 64 tiles that could be uncovered and picked with the room that is left in the dock.
#[derive(Default)]
struct Reachable {
    tiles: Vec<usize>,
    /// By tile number, the tile and all that must be picked before it. All bits are set if it can't be reached.
    picks_for: Vec<Picks>,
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

impl Reachable {
    /// The next picks: the rest of a triple that lies free, or else one tile, after which it chooses again.
    fn choose(&mut self, view: &BoardView, rng: &mut impl Rng) -> Vec<usize> {
        let room = (DOCK - view.docked()) as u32;
        self.find_tiles(view, room);
        let plans = (0..KINDS).filter_map(|kind| Some((kind, self.plan(kind, 3 - view.dock[kind] as u32, room)?)));
        let cost = |&(kind, plan): &(usize, Picks)| {
            let height = view.layer(self.tiles[plan.trailing_zeros() as usize]) + rng.random_range(0..=HEIGHT_NOISE);
            ((plan & !self.faces[kind]).count_ones(), -height, rng.next_u32())
        };
        let Some((kind, plan)) = plans.min_by_key(cost) else {
            return self.best_guess(view, rng).into_iter().collect();
        };
        let free = plan & self.free;
        let others = plan & self.free & !self.faces[kind];
        let count = if free == plan && others == 0 { 3 } else { 1 };
        places(if others == 0 { free } else { others }).take(count).map(|place| self.tiles[place]).collect()
    }

    fn find_tiles(&mut self, view: &BoardView, room: u32) {
        self.tiles.clear();
        self.picks_for.resize(view.appearances.len(), 0);
        self.faces = [0; KINDS];
        self.free = 0;
        for (tile, &appearance) in
            view.appearances.iter().enumerate().rev().filter(|&(_, &appearance)| appearance != Appearance::Unseen)
        {
            self.picks_for[tile] = Picks::MAX;
            let Some(bit) = Picks::checked_shl(1, self.tiles.len() as u32) else { return };
            let picks = match appearance {
                Appearance::Free(_) => Some(bit),
                _ => view
                    .over(tile)
                    .try_fold(bit, |picks, top| Some(picks | self.picks_for[top]).filter(|&picks| picks != !0)),
            };
            let Some(picks) = picks.filter(|picks| picks.count_ones() <= room) else { continue };
            self.picks_for[tile] = picks;
            self.tiles.push(tile);
            self.free |= if picks == bit { bit } else { 0 };
            if let Appearance::Free(kind) | Appearance::Dimmed(kind) = appearance {
                self.faces[usize::from(kind)] |= bit;
            }
        }
    }

    /// The picks that get `wanted` tiles of `kind`, if they fit in the dock.
    fn plan(&self, kind: usize, wanted: u32, room: u32) -> Option<Picks> {
        let faces = Some(self.faces[kind]).filter(|faces| faces.count_ones() >= wanted)?;
        let mut plan = 0;
        while (plan & faces).count_ones() < wanted {
            let wider = places(faces & !plan).map(|place| plan | self.picks_for[self.tiles[place]]);
            plan = wider.min_by_key(|plan| plan.count_ones()).filter(|plan| plan.count_ones() <= room)?;
        }
        Some(plan)
    }

    /// The pick when no triple can be reached. It prefers a kind that is in the dock, and then a tile that covers many.
    fn best_guess(&self, view: &BoardView, rng: &mut impl Rng) -> Option<usize> {
        let free = |kind: usize| places(self.faces[kind] & self.free).map(move |place| (kind, self.tiles[place]));
        let rank = |&(kind, tile): &(usize, usize)| (view.dock[kind], view.under(tile).count(), rng.next_u32());
        (0..KINDS).flat_map(free).max_by_key(rank).map(|(_, tile)| tile)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{
        super::{deal, layout::lay_out, view::Overlaps},
        *,
    };
    use crate::{Level, Tile};

    /// Whether a person could tell the tile's kind, worked out from the rules without [`BoardView`].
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
            let tiles = &overlaps.tiles;
            let deal = deal::random(overlaps.tiles.len(), 9, rng);
            let picks = play(BoardView::new(&overlaps, &deal), rng).picks;
            for done in (0..picks.len()).step_by(3).map(|count| &picks[..count]) {
                let left = || (0..tiles.len()).filter(|tile| !done.contains(tile));
                let on_board: Vec<&Tile> = left().map(|tile| &tiles[tile]).collect();
                let mut other = deal.clone();
                for tile in left().filter(|&tile| !is_known(&tiles[tile], &on_board)) {
                    other[tile] = (deal[tile] + rng.random_range(1..9)) % 9;
                }
                assert!(!done.is_empty() || other != deal);
                let [choice, other_choice] = [&deal, &other].map(|deal| {
                    let mut view = BoardView::new(&overlaps, deal);
                    done.iter().for_each(|&tile| view.pick(tile));
                    Reachable::default().choose(&view, &mut ChaCha8Rng::seed_from_u64(2))
                });
                assert_eq!(choice, other_choice);
            }
        }
    }

    #[test]
    fn it_wins_about_94_in_100_random_pyramids() {
        let rng = &mut ChaCha8Rng::seed_from_u64(3);
        let overlaps = Overlaps::new(lay_out(Level::Pyramid, rng));
        let wins = (0..2000).filter(|_| play(BoardView::new(&overlaps, &deal::random(144, 12, rng)), rng).won).count();
        assert!((1830..=1930).contains(&wins), "{wins} of 2000");
    }
}
