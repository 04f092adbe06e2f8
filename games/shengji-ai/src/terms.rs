//! What the heuristic weighs, and by how much. The weights are roughly in points, and are fitted by self-play.
//!
//! Terms overlap, so no weight means much alone.

use crate::weigh::terms;

terms! {
    /// A play. The columns are a lead and a follow with one deck, then a lead and a follow with two.
    PlayTerms {
        /// The others' points on the table, times the chance that our side wins.
        table_points: [0.0, 2.0, 0.0, 2.0],
        /// The play's own points, times the chance that our side wins.
        points_won: [0.7, 0.9, 0.7, 0.9],
        /// The play's own points, times the chance that it loses.
        points_lost: [-1.2, -1.1, -1.2, -1.1],
        /// The points that the partner can add to a win.
        partner_feeds: [0.8, 0.8, 0.8, 0.8],
        /// The points that opponents can add to a loss.
        opponents_feed: [-0.6, -0.8, -0.6, -0.8],
        /// The points that opponents may be forced to add to a win.
        opponents_leak: [0.5, 0.5, 0.5, 0.5],
        /// The chance of winning a trick that decides the bank.
        decisive: [5.0, 10.0, 5.0, 10.0],
        /// The chance that this seat wins.
        mine: [5.0, 2.0, 5.0, 2.0],
        /// The same, times the plain winners that it could then cash.
        mine_with_winners: [0.0, 1.5, 0.0, 1.5],
        /// The same, late in the hand.
        mine_late: [0.0, 0.0, 0.0, 0.0],
        /// The chance that the partner wins.
        partners: [4.0, 2.0, 4.0, 2.0],
        /// The same, when the partner is the banker.
        bankers: [1.0, 0.0, 1.0, 0.0],
        /// The play goes ahead, with an opponent still to come.
        forces: [0.0, 0.5, 0.0, 0.5],
        /// The chance that the partner can ruff.
        partner_ruffs: [1.0, 0.0, 1.0, 0.0],
        /// The chance that an opponent can ruff.
        opponent_ruffs: [-1.0, 0.0, -1.0, 0.0],
        /// The multiplied kitty that a last lead is expected to gain or lose.
        kitty: [1.0, 0.0, 1.0, 0.0],
        /// The kitty, times the strength of the best trump kept, as the end nears.
        stopper: [1.0, 1.0, 1.0, 1.0],
        /// The same, when at most two cards are left.
        last_stopper: [0.5, 0.5, 0.5, 0.5],
        /// The kitty, times the share of trumps among the cards kept.
        trump_guard: [0.3, 0.3, 0.3, 0.3],
        /// The kitty, if a pair of trumps is kept, as the end nears.
        pair_guard: [0.0, 0.0, 0.3, 0.3],
        /// Trumps spent.
        trumps: [-2.0, -3.0, -2.0, -3.0],
        /// The same, late in the hand.
        trumps_late: [0.0, 0.0, 0.0, 0.0],
        /// The same, for the attackers.
        trumps_attacking: [-1.0, 0.0, -1.0, 0.0],
        /// The same, times this seat's lead in trumps over the longer opponent.
        trumps_spare: [0.3, 0.2, 0.3, 0.2],
        /// The same, times the chance that neither opponent has any.
        trumps_unopposed: [-4.0, 0.0, -4.0, 0.0],
        /// The same, times the plain winners in hand.
        trumps_with_winners: [0.0, 0.0, 0.0, 0.0],
        /// The same, times the plain suits that this seat could ruff.
        trumps_with_voids: [-0.5, 0.0, -0.5, 0.0],
        /// The steps of the trumps spent.
        trump_steps: [-1.0, -2.0, -1.0, -2.0],
        /// How near each is to the top of the unseen trumps, falling off fast.
        trump_tops: [-6.0, -5.0, -6.0, -5.0],
        /// The same, falling off slowly.
        trump_heights: [-4.0, -4.0, -4.0, -4.0],
        /// The same, late in the hand.
        trump_heights_late: [0.0, 0.0, 0.0, 0.0],
        /// The points in the trumps spent.
        trump_points: [0.0, 0.0, 0.0, 0.0],
        /// Pairs of trumps spent or broken.
        trump_pairs: [0.0, 0.0, -1.0, -3.0],
        /// The steps of the plain cards spent.
        plain_steps: [0.0, -1.0, 0.0, -1.0],
        /// Plain cards spent that nothing unseen beats, times the chance that no opponent is void.
        plain_winners: [1.0, -4.0, 1.0, -4.0],
        /// How near each plain card is to the top of its suit.
        plain_tops: [-1.0, -2.0, -1.0, -2.0],
        /// Plain pairs spent or broken.
        plain_pairs: [0.0, 0.0, 0.0, -2.0],
        /// How near each pair spent or broken is to the top of the unseen pairs.
        pair_tops: [0.0, 0.0, 0.0, -3.0],
        /// Pairs broken.
        broken_pairs: [0.0, 0.0, -5.0, -0.5],
        /// Links between consecutive pairs that are broken.
        broken_tractors: [0.0, 0.0, -6.0, -3.0],
        /// Suits emptied, with trumps left to ruff them.
        voids: [1.0, 1.5, 1.0, 1.5],
        /// How short the suits played from become, with trumps left.
        shortness: [1.0, 1.5, 1.0, 1.5],
        /// The rise in the points a card of the plain suits played from, which later leads may force out.
        bared_points: [-0.1, -0.1, -0.1, -0.1],
        /// The cards of a lead after its first, times the chance that our side wins.
        size: [2.0, 0.0, 2.0, 0.0],
        /// The lead is a throw.
        throw: [1.0, 0.0, 1.0, 0.0],
        /// The lead is a trump.
        trump_lead: [1.0, 0.0, 1.0, 0.0],
        /// A plain lead leaves winners of its own suit behind.
        winners_left: [-1.0, 0.0, -1.0, 0.0],
        /// The share of a plain lead's suit that is unseen.
        fresh_suit: [0.0, 0.0, 0.0, 0.0],
        /// The points kept in a plain lead's suit.
        points_behind: [0.0, 0.0, 0.0, 0.0],
    }
}

terms! {
    /// A bury. The columns are one deck and two.
    BuryTerms {
        /// The points buried, times the kitty's usual multiplier.
        risk: [-0.5, -0.5],
        /// The same, times the strength of the trumps that guard the last trick.
        guarded_risk: [0.5, 0.5],
        /// The points buried, which no trick can now lose.
        points: [0.4, 0.4],
        /// Plain suits left empty.
        voids: [5.0, 6.0],
        /// How few losers each plain suit keeps.
        shortness: [4.0, 6.0],
        /// Pairs buried or broken.
        pairs: [0.0, -4.0],
        /// Top cards of plain suits buried.
        aces: [-10.0, -10.0],
        /// The steps of the cards buried.
        steps: [-2.0, -2.0],
        /// Trumps buried.
        trumps: [-15.0, -15.0],
    }
}
