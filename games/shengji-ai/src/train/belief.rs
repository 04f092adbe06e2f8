//! Fitting the belief network, so that the true deal has better odds than those with two cards exchanged.

use paizhuo_shengji::{
    Ask, BySeat, Card, Cards, Deal, Dealing, Event, Fact, Group, Opening, Order, Rank, Seat, StartLevel, Table, Viewer,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    deals::rule_sets,
    optimizer::{Adam, random_weights, to_bytes},
    player::TrainingPlayer,
};
use crate::{
    Situation,
    hard::sampler::{IMPOSSIBLE, Odds, Sampler},
    knowledge::Knowledge,
    net::{
        belief::{BeliefNet, History, OUTPUTS, WIDTH, card_output, length_output},
        sigmoid,
    },
    public::PublicState,
    weigh::flag,
};

const HANDS_A_STEP: usize = 8;
const LEARNING_RATE: f32 = 0.003;
/// The share of decisions that are learned from, and the exchanges tried for each unseen card in one.
const SHARE: f64 = 0.15;
const EXCHANGES: usize = 3;

/// The weights for this number of `decks`, after learning from `hands` hands between seats of mixed styles.
pub fn belief(decks: u8, hands: usize) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(decks.into());
    let sets = rule_sets(decks, &mut rng);
    let network = BeliefNet::new(&mut random_weights(&mut rng));
    let mut trainer = Trainer { network, gradients: BeliefNet::new(&mut std::iter::empty()), rng, loss: (0.0, 0.0) };
    let mut adam = Adam::default();
    for hand in 1..=hands {
        let mut rules = sets.choose(&mut trainer.rng).expect("there are rules").clone();
        rules.start_level = StartLevel::All(Rank::all().choose(&mut trainer.rng).expect("there are ranks"));
        rules.first_banker = trainer.rng.random_bool(0.85).then_some(Seat::EAST);
        let players = BySeat::from_fn(|_| TrainingPlayer::random(&mut trainer.rng));
        let opening = Opening::first(&rules, Deal::shuffled(&rules, &mut trainer.rng), 0);
        let played = Table::open(rules, opening)
            .play_out(|table, seat, facts| trainer.answer(table, seat, facts, &players[seat]));
        played.expect("the AI plays by the rules");
        if hand.is_multiple_of(HANDS_A_STEP) {
            adam.step(
                layers(&mut trainer.network),
                layers(&mut trainer.gradients),
                LEARNING_RATE,
                hand as f32 / hands as f32,
            );
        }
        if hand.is_multiple_of(hands.div_ceil(10)) {
            let (loss, count) = std::mem::take(&mut trainer.loss);
            eprintln!("{:3}%: {:.4} bits an exchange", 100 * hand / hands, loss / count);
        }
    }
    to_bytes(layers(&mut trainer.network))
}

fn layers(BeliefNet { hidden, middle, out }: &mut BeliefNet) -> Vec<&mut [f32]> {
    vec![hidden.weights(), middle.weights(), out.weights()]
}

struct Trainer {
    network: BeliefNet,
    gradients: BeliefNet,
    rng: ChaCha8Rng,
    /// The sum of the losses, and their number.
    loss: (f64, f64),
}

impl Trainer {
    /// Plays for `seat`, and now and then trains on what it knows.
    fn answer(&mut self, table: &Table, seat: Seat, facts: &[Fact], player: &TrainingPlayer) -> Vec<Card> {
        let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("the seat is asked");
        if prompt.ask == Ask::Declare && prompt.options.len() == 1 {
            return prompt.default;
        }
        let rules = table.rules();
        let view = table.view(Some(seat));
        let told = facts.iter().filter(|fact| !matches!(fact, Fact::Dealt(..)));
        let events: Vec<_> = told.filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
        let situation = Situation { rules, view: &view, events: &events, prompt: &prompt };
        let (Some(trump), Ask::Play) = (view.trump, prompt.ask) else {
            return player.declare_or_bury(&situation, &mut self.rng);
        };
        let public =
            PublicState::read(rules, Order::new(trump, view.level), &view, &events).expect("there is a banker");
        let knowledge =
            Knowledge::new(&public, seat, view.hand.as_slice().into(), view.kitty.as_deref().map(Cards::from));
        if self.rng.random_bool(SHARE) {
            self.learn(table, &knowledge, &events);
        }
        player.play(&knowledge, &mut self.rng).map_or(prompt.default, |cards| cards.iter().collect())
    }

    fn learn(&mut self, table: &Table, knowledge: &Knowledge, events: &[Event]) {
        let Knowledge { public, order, .. } = *knowledge;
        let history = History::read(public.rules, *order, events);
        let passes = BySeat::from_fn(|holder| {
            Group::ALL.map(|group| {
                let inputs = history.inputs(knowledge, holder, group);
                (self.network.inner(&inputs), inputs)
            })
        });
        let odds = BySeat::from_fn(|holder| passes[holder].each_ref().map(|([_, out], _)| self.network.out.sums(out)));
        let Some(mut sampler) = true_deal(table, knowledge, odds) else { return };
        let deltas = self.deltas(order, &mut sampler);
        let network = &self.network;
        let gradients = &mut self.gradients;
        for holder in Seat::all() {
            for (([middle, out], inputs), deltas) in passes[holder].iter().zip(&deltas[holder]) {
                if deltas.iter().all(|&slope| slope == 0.0) {
                    continue;
                }
                gradients.out.accumulate(out, deltas);
                let both: [f32; 2 * WIDTH] = network.out.deltas_below(out, deltas);
                let deltas = std::array::from_fn(|unit| both[WIDTH + unit]);
                gradients.middle.accumulate(middle, &deltas);
                let deltas: [f32; WIDTH] = network.middle.deltas_below(middle, &deltas);
                gradients.hidden.accumulate(inputs, &std::array::from_fn(|unit| deltas[unit] + both[unit]));
            }
        }
    }

    /// The deltas of the logistic loss for telling the true deal from those with two cards exchanged.
    fn deltas(&mut self, order: &Order, sampler: &mut Sampler) -> Odds {
        let mut deltas = BySeat::from_fn(|_| [[0.0; OUTPUTS]; 5]);
        let count = sampler.slots.len();
        for _ in 0..EXCHANGES * count {
            let places = [0; 2].map(|_| self.rng.random_range(0..count));
            let [one, other] = places.map(|place| sampler.slots[place]);
            let held = sampler.held;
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
                    let group = order.group(card);
                    let second = hand.count(card) > 0;
                    let deltas = &mut deltas[holder][group.index()];
                    let length = order.within(hand, group).len();
                    deltas[card_output(order, card, second)] += sign;
                    deltas[length_output(length + 1)] += sign * moves_group;
                    deltas[length_output(length)] -= sign * moves_group;
                }
            }
        }
        deltas
    }
}

fn true_deal<'a>(table: &Table, knowledge: &'a Knowledge, odds: Odds) -> Option<Sampler<'a>> {
    let Knowledge { public, seat, .. } = *knowledge;
    let kitty = table.view(Some(public.banker)).kitty.filter(|_| seat != public.banker).unwrap_or_default();
    let mut left =
        BySeat::from_fn(|holder| Cards::from(table.view(Some(holder)).hand.as_slice()) - public.shown[holder]);
    left[seat] = kitty.as_slice().into();
    Sampler::placing(knowledge, Vec::new(), odds, |card, burier_showed| {
        let may_hold = |&holder: &Seat| !burier_showed || holder == seat || holder == public.burier;
        let holder = Seat::all().filter(may_hold).find(|&holder| left[holder].count(card) > 0)?;
        left[holder] -= card.into();
        Some(holder)
    })
}
