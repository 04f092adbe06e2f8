//! Fitting the habits network, so that the true deal has better odds than those with two cards exchanged.

use paizhuo_shengji::{
    Ask, BySeat, Card, Cards, Deal, Dealing, Event, Fact, Group, Opening, Order, Rank, Seat, StartLevel, Table, Viewer,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    descent::{Adam, file, random_weights},
    games::rule_sets,
    style::Style,
};
use crate::{
    Situation,
    hard::sampler::{IMPOSSIBLE, Odds, Sampler},
    knowledge::Knowledge,
    net::{
        habits::{Habits, History, OUTPUTS, WIDTH, card_output, length_output},
        sigmoid,
    },
    record::Record,
    weigh::flag,
};

const HANDS_A_STEP: usize = 8;
const RATE: f32 = 0.003;
/// The share of decisions that are learned from, and the exchanges tried for each unseen card in one.
const SHARE: f64 = 0.15;
const EXCHANGES: usize = 3;

/// The weights for this number of `decks`, after learning from `hands` hands between seats of mixed styles.
pub fn habits(decks: u8, hands: usize) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(decks.into());
    let (sets, network) = (rule_sets(decks, &mut rng), Habits::new(&mut random_weights(&mut rng)));
    let mut pupil = Pupil { network, gradients: Habits::new(&mut std::iter::empty()), rng, loss: (0.0, 0.0) };
    let mut adam = Adam::default();
    for hand in 1..=hands {
        let mut rules = sets.choose(&mut pupil.rng).expect("there are rules").clone();
        rules.start_level = StartLevel::All(Rank::all().choose(&mut pupil.rng).expect("there are ranks"));
        rules.first_banker = pupil.rng.random_bool(0.85).then_some(Seat::EAST);
        let styles = BySeat::from_fn(|_| Style::random(&mut pupil.rng));
        let opening = Opening::first(&rules, Deal::shuffled(&rules, &mut pupil.rng), 0);
        let played =
            Table::open(rules, opening).play_out(|table, seat, facts| pupil.answer(table, seat, facts, &styles[seat]));
        played.expect("the AI plays by the rules");
        if hand.is_multiple_of(HANDS_A_STEP) {
            adam.step(layers(&mut pupil.network), layers(&mut pupil.gradients), RATE, hand as f32 / hands as f32);
        }
        if hand.is_multiple_of(hands.div_ceil(10)) {
            let (loss, count) = std::mem::take(&mut pupil.loss);
            eprintln!("{:3}%: {:.4} bits an exchange", 100 * hand / hands, loss / count);
        }
    }
    file(layers(&mut pupil.network))
}

fn layers(Habits { hidden, middle, out }: &mut Habits) -> Vec<&mut [f32]> {
    vec![hidden.weights(), middle.weights(), out.weights()]
}

struct Pupil {
    network: Habits,
    gradients: Habits,
    rng: ChaCha8Rng,
    /// The sum of the losses, and their number.
    loss: (f64, f64),
}

impl Pupil {
    /// Plays for `seat`, and now and then learns from its place.
    fn answer(&mut self, table: &Table, seat: Seat, facts: &[Fact], style: &Style) -> Vec<Card> {
        let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("the seat is asked");
        if prompt.ask == Ask::Declare && prompt.options.len() == 1 {
            return prompt.default;
        }
        let (rules, view) = (table.rules(), table.view(Some(seat)));
        let told = facts.iter().filter(|fact| !matches!(fact, Fact::Dealt(..)));
        let events: Vec<_> = told.filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
        let situation = Situation { rules, view: &view, events: &events, prompt: &prompt };
        let (Some(trump), Ask::Play) = (view.trump, prompt.ask) else {
            return style.prepare(&situation, &mut self.rng);
        };
        let record = Record::read(rules, Order::new(trump, view.level), &view, &events).expect("there is a banker");
        let knowledge =
            Knowledge::new(&record, seat, view.hand.as_slice().into(), view.kitty.as_deref().map(Cards::from));
        if self.rng.random_bool(SHARE) {
            self.learn(table, &knowledge, &events);
        }
        style.play(&knowledge, &mut self.rng).map_or(prompt.default, |cards| cards.iter().collect())
    }

    fn learn(&mut self, table: &Table, knowledge: &Knowledge, events: &[Event]) {
        let Knowledge { record, order, .. } = *knowledge;
        let history = History::read(record.rules, *order, events);
        let passes = BySeat::from_fn(|holder| {
            Group::ALL.map(|group| {
                let inputs = history.inputs(knowledge, holder, group);
                (self.network.inner(&inputs), inputs)
            })
        });
        let odds = BySeat::from_fn(|holder| passes[holder].each_ref().map(|([_, out], _)| self.network.out.sums(out)));
        let Some(mut sampler) = true_deal(table, knowledge, odds) else { return };
        let slopes = self.slopes(order, &mut sampler);
        let (network, gradients) = (&self.network, &mut self.gradients);
        for holder in Seat::all() {
            for (([middle, out], inputs), slopes) in passes[holder].iter().zip(&slopes[holder]) {
                if slopes.iter().all(|&slope| slope == 0.0) {
                    continue;
                }
                gradients.out.accumulate(out, slopes);
                let both: [f32; 2 * WIDTH] = network.out.slopes_below(out, slopes);
                let slopes = std::array::from_fn(|unit| both[WIDTH + unit]);
                gradients.middle.accumulate(middle, &slopes);
                let slopes: [f32; WIDTH] = network.middle.slopes_below(middle, &slopes);
                gradients.hidden.accumulate(inputs, &std::array::from_fn(|unit| slopes[unit] + both[unit]));
            }
        }
    }

    /// The slopes of the logistic loss of telling the true deal from its neighbours.
    fn slopes(&mut self, order: &Order, sampler: &mut Sampler) -> Odds {
        let (mut slopes, count) = (BySeat::from_fn(|_| [[0.0; OUTPUTS]; 5]), sampler.slots.len());
        for _ in 0..EXCHANGES * count {
            let places = [0; 2].map(|_| self.rng.random_range(0..count));
            let ([one, other], held) = (places.map(|place| sampler.slots[place]), sampler.held);
            if one.holder == other.holder || one.card == other.card {
                continue;
            }
            let gain = sampler.exchange(places[0], places[1]);
            sampler.exchange(places[0], places[1]);
            if gain < -IMPOSSIBLE / 2.0 {
                continue;
            }
            let chance = sigmoid(gain);
            self.loss = (self.loss.0 - f64::from(1.0 - chance).max(1e-9).log2(), self.loss.1 + 1.0);
            for (holder, lost, got) in [(one.holder, one.card, other.card), (other.holder, other.card, one.card)] {
                let moves_group = flag(order.group(lost) != order.group(got));
                for (card, hand, sign) in [(lost, held[holder] - lost.into(), -chance), (got, held[holder], chance)] {
                    let (group, second) = (order.group(card), hand.count(card) > 0);
                    let (slopes, length) = (&mut slopes[holder][group.index()], order.within(hand, group).len());
                    slopes[card_output(order, card, second)] += sign;
                    slopes[length_output(length + 1)] += sign * moves_group;
                    slopes[length_output(length)] -= sign * moves_group;
                }
            }
        }
        slopes
    }
}

fn true_deal<'a>(table: &Table, knowledge: &'a Knowledge, odds: Odds) -> Option<Sampler<'a>> {
    let Knowledge { record, seat, .. } = *knowledge;
    let kitty = table.view(Some(record.banker)).kitty.filter(|_| seat != record.banker).unwrap_or_default();
    let mut left =
        BySeat::from_fn(|holder| Cards::from(table.view(Some(holder)).hand.as_slice()) - record.shown[holder]);
    left[seat] = kitty.as_slice().into();
    Sampler::placing(knowledge, Vec::new(), odds, |card, taken| {
        let may_hold = |&holder: &Seat| !taken || holder == seat || holder == record.banker;
        let holder = Seat::all().filter(may_hold).find(|&holder| left[holder].count(card) > 0)?;
        left[holder] -= card.into();
        Some(holder)
    })
}
