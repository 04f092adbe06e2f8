//! What the heuristic weighs, and by how much. The weights are fitted by self-play.
//!
//! Features overlap, so no weight means much alone.

use crate::{knowledge::Knowledge, weigh::features};

features! {
    /// A play. The columns are a lead and a follow with one deck, then a lead and a follow with two.
    PlayFeatures {
        /// The others' points on the table, times the chance that our side wins.
        table_points: [0.00, 4.25, 0.00, 4.89],
        /// The play's own points, times the chance that our side wins.
        points_won: [0.30, 1.93, 0.18, 1.40],
        /// The play's own points, times the chance that it loses.
        points_lost: [-1.36, -2.36, -1.54, -1.80],
        /// The points that the partner can add to a win.
        partner_feeds: [0.29, 1.80, 1.07, -0.33],
        /// The points that opponents can add to a loss.
        opponents_feed: [-0.44, -1.34, -0.74, -2.03],
        /// The points that opponents may be forced to add to a win.
        opponents_leak: [1.37, 10.76, 1.94, 6.98],
        /// The points that later opponents could go ahead with.
        opponents_cash: [0.06, -2.01, 0.05, -1.30],
        /// The points that the partner could go ahead with.
        partner_cashes: [0.30, 2.99, -0.01, 1.89],
        /// The chance of winning a trick that decides the bank.
        decisive: [-1.26, 5.25, 4.68, 15.68],
        /// The chance that this seat wins.
        mine: [-1.96, -3.61, 0.49, 0.91],
        /// The same, times the plain winners that it could then cash.
        mine_with_winners: [-1.34, -0.39, -0.45, 4.24],
        /// The same, late in the hand.
        mine_late: [9.18, -0.15, 6.52, -0.80],
        /// The same, times the pairs that it could then lead.
        mine_with_pairs: [0.00, 0.00, -0.25, -1.27],
        /// The same, when it could then lead a suit that the partner ruffs.
        mine_with_ruff: [8.25, -0.46, 3.62, 12.38],
        /// The chance that the partner wins.
        partners: [3.19, 5.32, 0.94, 6.40],
        /// The same, when the partner is the banker.
        bankers: [0.33, -2.85, -2.27, 1.15],
        /// The play goes ahead, with an opponent still to come.
        forces: [0.00, 3.77, 0.00, 7.91],
        /// The chance that the partner can ruff.
        partner_ruffs: [-1.25, 4.29, 1.88, 1.81],
        /// The chance that an opponent can ruff.
        opponent_ruffs: [-0.84, 0.94, -5.61, -0.15],
        /// The multiplied kitty that a last lead is expected to gain or lose.
        kitty: [0.14, 0.00, 1.28, 0.00],
        /// The kitty, times the chance that a last lead wins.
        last_lead: [1.45, 0.00, 1.99, 0.00],
        /// The kitty, times the strength of the best trump kept, as the end nears.
        stopper: [1.85, 1.13, 2.33, 2.62],
        /// The same, when at most two cards are left.
        last_stopper: [0.25, 0.08, 0.04, -0.53],
        /// The kitty, times the share of trumps among the cards kept.
        trump_guard: [0.09, -0.30, 0.32, -0.70],
        /// The kitty, if a pair of trumps is kept, as the end nears.
        pair_guard: [0.00, 0.00, 2.12, -0.18],
        /// Trumps spent.
        trumps: [-0.99, -6.22, -1.37, -3.64],
        /// The same, late in the hand.
        trumps_late: [2.12, 2.57, 4.79, -0.59],
        /// The same, for the attackers.
        trumps_attacking: [-3.10, -5.18, -0.92, -3.71],
        /// The same, for the banker.
        trumps_banking: [0.90, -3.17, -0.79, 2.47],
        /// The same, the more so the fewer are kept.
        trumps_scarce: [-1.15, 8.87, 9.92, 12.13],
        /// The same, times this seat's lead in trumps over the longer opponent.
        trumps_spare: [2.37, -1.78, 0.89, -1.10],
        /// The same, times the chance that neither opponent has any.
        trumps_unopposed: [-9.15, 17.82, -1.39, 5.22],
        /// The same, times the plain winners in hand.
        trumps_with_winners: [2.67, 1.61, 2.15, 1.73],
        /// The same, times the plain suits that this seat could ruff.
        trumps_with_voids: [0.97, 1.00, 1.90, -0.57],
        /// The steps of the trumps spent.
        trump_steps: [-1.85, -0.54, -6.39, -0.54],
        /// How near each is to the top of the unseen trumps, falling off fast.
        trump_tops: [-4.15, -21.94, -8.18, -22.46],
        /// The same, falling off slowly.
        trump_heights: [-3.04, -7.41, -4.56, -7.54],
        /// The same, late in the hand.
        trump_heights_late: [0.36, 0.51, 0.57, -5.37],
        /// The points in the trumps spent.
        trump_points: [-0.40, -0.34, 0.22, -0.01],
        /// Pairs of trumps spent or broken.
        trump_pairs: [0.00, 0.00, -1.95, -7.42],
        /// The steps of the plain cards spent.
        plain_steps: [-0.57, -4.85, 2.49, -2.30],
        /// Plain cards spent that nothing unseen beats, times the chance that no opponent is void.
        plain_winners: [1.32, -6.05, 5.51, -7.69],
        /// How near each plain card is to the top of its suit.
        plain_tops: [0.96, -5.42, -0.52, -4.51],
        /// A plain suit's second or third card is left alone, to fall to the next lead.
        bared_tops: [0.75, -0.87, 2.63, -0.38],
        /// Plain pairs spent or broken.
        plain_pairs: [0.00, 0.00, 3.32, -8.28],
        /// How near each pair spent or broken is to the top of the unseen pairs.
        pair_tops: [0.00, 0.00, -3.31, -13.29],
        /// Pairs broken.
        broken_pairs: [0.00, 0.00, -7.44, -0.72],
        /// Links between consecutive pairs that are broken.
        broken_tractors: [0.00, 0.00, -9.43, -12.20],
        /// Suits emptied, with trumps left to ruff them.
        voids: [5.15, 1.19, 2.98, 3.63],
        /// How short the suits played from become, with trumps left.
        shortness: [1.53, 6.14, 0.50, 5.97],
        /// How much the points per card rise in the plain suits played from. Later leads may force those points out.
        bared_points: [-0.55, -0.45, -0.76, -0.35],
        /// The cards of a lead after its first, times the chance that our side wins.
        size: [-1.15, 0.00, -0.16, 0.00],
        /// The lead is a throw.
        throw: [0.59, 0.00, -3.37, 0.00],
        /// The lead is a trump.
        trump_lead: [0.46, 0.00, -3.19, 0.00],
        /// A trump lead takes more trumps from the opponents than from the partner.
        trumps_drawn: [3.55, 0.00, -1.69, 0.00],
        /// The lead has a pair.
        pair_lead: [0.00, 0.00, 3.08, 0.00],
        /// The unseen points of the led suit, times the chance that our side wins.
        suit_points: [-2.22, 0.00, -0.90, 0.00],
        /// A plain lead leaves winners of its own suit behind.
        winners_left: [-5.66, 0.00, -11.21, 0.00],
        /// The share of a plain lead's suit that is unseen.
        fresh_suit: [3.26, 0.00, 9.39, 0.00],
        /// The points kept in a plain lead's suit.
        points_behind: [-0.23, 0.00, -0.43, 0.00],
    }
}

impl PlayFeatures {
    pub fn worth_to(&self, Knowledge { public, .. }: &Knowledge) -> f32 {
        self.worth(usize::from(public.trick.is_some()) + 2 * usize::from(public.rules.decks > 1))
    }
}

features! {
    /// A bury. The columns are one deck and two.
    BuryFeatures {
        /// The points buried, times the kitty's usual multiplier.
        risk: [-0.99, -0.65],
        /// The same, times the strength of the trumps that guard the last trick.
        guarded_risk: [0.91, 0.79],
        /// The points buried, which no trick can now lose.
        points: [-0.35, -1.02],
        /// Plain suits left empty.
        voids: [8.81, 3.00],
        /// How few losers each plain suit keeps.
        shortness: [23.88, 29.82],
        /// Pairs buried or broken.
        pairs: [0.00, -3.18],
        /// Top cards of plain suits buried.
        aces: [-12.60, -10.00],
        /// The steps of the cards buried.
        steps: [-5.18, -0.72],
        /// Trumps buried.
        trumps: [-15.00, -15.00],
    }
}
