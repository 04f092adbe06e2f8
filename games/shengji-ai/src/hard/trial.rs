//! Trying given answers to any prompt on the same deals, and noting what happens in each.

use paizhuo_shengji::{Ask, Call, CardSet, Seat, Sides, SoloScore, play::Trick};

use super::{
    Rng, Search,
    auction::{self, Auction},
    declare::Sample,
    open_deal::OpenDeal,
    partial_deal::PartialDeal,
    prospect::{Playout, Prospect, is_solved},
    sampler::Sampler,
    stakes::Stakes,
};
use crate::{
    Situation, Thought,
    bands::{Bands, chance_to_reach},
    declare::Declare,
    solo,
    state::State,
    turn::Turn,
    weigh::flag,
};

/// What one answer comes to on one deal, for the seat that gives it.
#[derive(Clone, Copy)]
pub struct Try {
    pub sides: Sides,
    /// The [stakes](Stakes) that it wins. In `sandaha`, that is the change in its score.
    pub worth: f32,
    /// See [`Prospect::margin`].
    pub margin: f32,
    /// The chance that its side wins the hand.
    pub wins: f32,
    /// The chance that its side wins the kitty, or keeps it from the attackers, and the points that lie there.
    pub last: f32,
    pub kitty_points: f32,
    /// For a play: the trick that it went into, and whether it was a throw that failed.
    pub trick: Option<Trick>,
    pub throw_failed: bool,
}

/// The deal after each answer. A surrender has none.
type Start<'a> = Option<OpenDeal<'a>>;

impl Search<'_> {
    /// The tries of each of `answers`, on up to `deals` deals. None if it was stopped, or no deal could be drawn.
    pub fn try_answers<const N: usize>(
        &mut self,
        situation: &Situation,
        answers: [&Thought; N],
        deals: usize,
        playout: Playout,
    ) -> Option<[Vec<Try>; N]> {
        let Situation { rules, view, events, prompt } = *situation;
        let seat = view.seat?;
        let stakes = Stakes::new(rules, view, seat)?;
        let state = State::read(rules, view, events);
        let state = if prompt.ask == Ask::Bury { state?.once_buried() } else { state };
        let mut draw = dealer(situation, state.as_ref(), answers, &mut self.rng)?;
        let mut tries = [(); N].map(|()| Vec::new());
        for _ in 0..deals {
            if (self.should_stop)() {
                return None;
            }
            for ((tries, answer), start) in tries.iter_mut().zip(answers).zip(draw(&mut self.rng)?) {
                let play = (prompt.ask == Ask::Play).then(|| answer.cards.as_slice().into());
                tries.push(match start {
                    Some(deal) => Try::of(deal, play, seat, &stakes, playout),
                    None => Try::of_surrender(situation, seat)?,
                });
            }
        }
        Some(tries)
    }
}

type Dealer<'a, const N: usize> = Box<dyn FnMut(&mut Rng) -> Option<[Start<'a>; N]> + 'a>;

/// What draws a deal, and gives it as each of `answers` leaves it. A play is yet to be made.
fn dealer<'a, const N: usize>(
    situation: &Situation<'a>,
    state: Option<&'a State<'a>>,
    answers: [&'a Thought; N],
    rng: &mut Rng,
) -> Option<Dealer<'a, N>> {
    let Situation { rules, view, prompt, .. } = *situation;
    let seat = view.seat?;
    Some(match prompt.ask {
        Ask::Declare => {
            let known = PartialDeal::seen(situation)?;
            let declarations = answers.map(|answer| Declare::with(seat, &answer.cards));
            Box::new(move |rng| {
                let sample = Sample::draw(&known, view, seat, rng)?;
                Some(declarations.map(|declaration| sample.start_play(view, declaration)))
            })
        }
        Ask::Bid => {
            let known = PartialDeal::seen(situation)?;
            let auctions = answers.map(|answer| Auction::after(&view.auction).with(seat, answer.points));
            Box::new(move |rng| {
                let (partial, kitty) = Auction::sample(&known, view, rng)?;
                let winners = auctions.map(|auction| auction.finish(&partial, rules.ring().after(seat, 1)));
                Some(winners.map(|winner| auction::start_play(&partial, winner?, kitty)))
            })
        }
        Ask::NameTrump => {
            let known = PartialDeal::seen(situation)?;
            let trumps = answers.map(|answer| answer.trump.or(prompt.trump).filter(|_| !answer.surrender));
            let plans = trumps.map(|trump| solo::bury(rules, rules.order(trump?, view.level), known.hands[seat]));
            Box::new(move |rng| {
                let (partial, _) = known.sample(&view.counts, rng, |_| true)?;
                Some(plans.map(|plan| Some(auction::with_plan(&partial, seat, view.bid.map(|bid| bid.points), &plan?))))
            })
        }
        ask => {
            let turn = state?.turn(view)?;
            let turn = if ask == Ask::Bury { Turn { buried: Some(CardSet::EMPTY), ..turn } } else { turn };
            let mut sampler = Sampler::new(turn, situation, rng)?;
            Box::new(move |rng| {
                let sampled = sampler.draw(rng)?;
                Some(answers.map(|answer| Some(after(sampled, ask, answer))))
            })
        }
    })
}

fn after<'a>(mut deal: OpenDeal<'a>, ask: Ask, answer: &Thought) -> OpenDeal<'a> {
    match ask {
        Ask::Bury => deal.bury(answer.cards.as_slice().into()),
        Ask::Call => {
            deal.state.set_calls(answer.cards.iter().zip(&answer.nth).map(|(&card, &nth)| Call::open(card, nth)))
        }
        _ => {}
    }
    deal
}

impl Try {
    fn of(mut deal: OpenDeal, play: Option<CardSet>, seat: Seat, stakes: &Stakes, playout: Playout) -> Try {
        let throw_failed = play.is_some_and(|cards| deal.settle(cards).0 != cards);
        play.into_iter().for_each(|cards| deal.play(cards));
        deal.finish_trick();
        let trick = deal.finished;
        let prospect = Prospect::of(&mut deal, playout);
        let mut kitty_chance = prospect.kitty_chance;
        if is_solved(&deal) {
            while !deal.hand().is_empty() {
                deal.step();
            }
            kitty_chance = flag(deal.attackers_took_kitty());
        }
        let rules = deal.state.public.rules;
        let attacks = prospect.sides.attacks(seat);
        let for_side = |attackers_chance: f32| if attacks { attackers_chance } else { 1.0 - attackers_chance };
        let worth = match deal.state.bid.map(|bid| Bands::of_bid(rules, bid)) {
            Some(bands) => {
                let shares = if attacks { 1.0 } else { 1.0 - rules.ring().size() as f32 };
                shares * prospect.mean(|total, scale| bands.mean(total, scale))
            }
            None => stakes.worth(&prospect),
        };
        Try {
            sides: prospect.sides,
            worth,
            margin: prospect.margin(seat),
            wins: for_side(prospect.mean(|total, scale| chance_to_reach(prospect.target, total, scale))),
            last: for_side(kitty_chance),
            kitty_points: deal.kitty.points() as f32,
            trick,
            throw_failed,
        }
    }

    fn of_surrender(&Situation { rules, view, .. }: &Situation, seat: Seat) -> Option<Try> {
        let worth = SoloScore::surrendered(rules, seat, view.bid?.points).gains[seat] as f32;
        let sides = rules.sides(seat);
        Some(Try {
            sides,
            worth,
            margin: 0.0,
            wins: 0.0,
            last: 0.0,
            kitty_points: 0.0,
            trick: None,
            throw_failed: false,
        })
    }
}

/// A mean over deals, with its standard error.
pub struct Gain {
    pub mean: f32,
    pub error: f32,
}

impl Gain {
    /// How much more of `measure` the `better` tries have than the `other` ones.
    pub fn of(better: &[Try], other: &[Try], measure: impl Fn(&Try) -> f32) -> Gain {
        let gains = || better.iter().zip(other).map(|(better, other)| measure(better) - measure(other));
        let count = better.len() as f32;
        let mean = gains().sum::<f32>() / count;
        Gain { mean, error: gains().map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt() / count }
    }
}
