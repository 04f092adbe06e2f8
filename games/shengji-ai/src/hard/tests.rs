//! Checks the search's parts against the judge. Play is random, so many throws fail and many tractors are broken.

use paizhuo_shengji::{
    Answer, Ask, CardSet, Deal, Dealing, Declaration, Event, Fact, Follow, Game, Kitty, Opening, Phase, Ring, Ruff,
    Rules, Table, Teams, ThrowPenalty, ThrowSuits, Viewer,
    play::{Duty, Trick},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Rng, endgame::solve, open_deal::OpenDeal, prospect::is_solved, sampler::Sampler, stakes::Stakes};
use crate::{
    Situation,
    declare::Declare,
    net::policy,
    seat_array::Seats,
    state::{Public, State},
};

/// Two hands in three are at a small table.
fn rules(seed: usize) -> Rules {
    let mut rules = Rules::of([Game::Tractor, Game::Forty, Game::Tractor, Game::Classic, Game::Tractor][seed % 5]);
    if seed % 12 == 8 {
        rules = Rules::of(Game::Sandaha);
        rules.seats = Ring::new(3 + seed / 12 % 2).unwrap();
        return rules;
    }
    if seed % 3 == 2 {
        rules = Rules::of(Game::Friends);
        rules.seats = Ring::new(4 + seed % 5).unwrap();
        rules.decks = 2 + (seed / 3 % 3) as u8;
        rules.twos = seed.is_multiple_of(2);
    }
    rules.follow = [Follow::Tractors, Follow::WholeTractors, Follow::Pairs, Follow::Suit][seed % 4];
    rules.kitty = [Kitty::PerCard, Kitty::Power, Kitty::Face, Kitty::Ruffed][seed / 2 % 4];
    rules.throw_suits = [ThrowSuits::Any, ThrowSuits::Any, ThrowSuits::Trumps][seed / 3 % 3];
    rules.retake = rules.decks > 1 && !seed.is_multiple_of(5);
    rules.ruff = [Ruff::LargestPart, Ruff::HighestCard][seed / 4 % 2];
    rules.throw_penalty = [ThrowPenalty::None, ThrowPenalty::PerCard][seed / 3 % 2];
    rules
}

/// Calls `visit` at each decision of this many random hands.
fn each_decision(hands: usize, mut visit: impl FnMut(&Table, &Situation, &mut Rng)) {
    for seed in 0..hands {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed as u64);
        let rules = rules(seed);
        let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
        let played = table.play_out(|table, seat, facts| {
            let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
            let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
            let situation =
                Situation { rules: &rules, view: &table.view(Some(seat)), events: &events, prompt: &prompt };
            visit(table, &situation, &mut Rng::from_rng(rng));
            let all_pairs = |cards: &&Vec<_>| cards.len() == 2 * <CardSet>::from(cards.as_slice()).pair_count();
            match prompt.options.iter().filter(all_pairs).max_by_key(|cards| cards.len()) {
                _ if prompt.ask == Ask::Declare && seed % 7 == 0 => Vec::new(),
                Some(pairs) if rng.random() => pairs.clone(),
                _ => prompt.options.choose(rng).unwrap().clone(),
            }
        });
        played.unwrap();
    }
}

/// The true deal, once play has begun.
fn true_deal<'a>(table: &Table, &Situation { rules, view, events, .. }: &Situation<'a>) -> Option<OpenDeal<'a>> {
    let state = State::read(rules, view, events).filter(|_| view.phase == Phase::Playing)?;
    let hands = Seats::from_fn(rules.ring(), |seat| table.view(Some(seat)).hand.as_slice().into());
    let kitty = table.view(Some(state.public.burier)).kitty?;
    Some(OpenDeal::new(state, hands, kitty.as_slice().into(), view.to_act?))
}

/// Gives the seats back their cards, and judges all that was declared and played against those hands.
fn assert_could_have_happened(deal: &OpenDeal, events: &[Event]) {
    let Public { rules, order, burier, .. } = deal.state.public;
    let ring = rules.ring();
    let mut hands = deal.hands;
    for event in events {
        if let Event::Played { seat, cards, .. } = event {
            hands[*seat] += cards.as_slice().into();
        }
    }
    let all = ring.seats().fold(deal.kitty, |all, seat| all + hands[seat]);
    assert_eq!((all, deal.kitty.len()), (rules.pack(), rules.kitty_size()));
    assert!(ring.seats().all(|seat| ring.size() * hands[seat].len() + deal.kitty.len() == all.len()));
    let mut trick = None::<Trick>;
    let mut thrown = None;
    let last_taken = events.iter().rposition(|event| matches!(event, Event::KittyTaken { .. })).unwrap();
    for (place, event) in events.iter().enumerate() {
        // A seat that has taken the kitty since may have passed the cards on, unless nobody took it afterwards.
        let passed_on = |seat| {
            events[place.min(last_taken)..last_taken]
                .iter()
                .any(|event| matches!(event, Event::KittyTaken { seat: taker, .. } if *taker == seat))
        };
        match event {
            Event::Declared { seat, .. } if passed_on(*seat) => {}
            Event::Declared { seat, cards, .. } | Event::TrumpSet { banker: seat, turned: Some(cards), .. } => {
                let buried = if *seat == burier { deal.kitty } else { CardSet::EMPTY };
                assert!((hands[*seat] + buried).contains(cards.as_slice().into()));
            }
            Event::ThrowFailed { cards, .. } => thrown = Some(cards),
            Event::Played { seat, cards, .. } => {
                let played: CardSet = cards.as_slice().into();
                if let Some(trick) = &trick {
                    // With more decks, a follow shows only which suits a seat lacks.
                    let lacks = (hands[*seat] - played).within(&order, trick.group()).is_empty();
                    assert!(lacks || played.group(&order) == Some(trick.group()));
                    assert!(
                        rules.decks > 2 || Duty::under(rules, trick, hands[*seat]).check(hands[*seat], cards).is_ok()
                    );
                } else {
                    let lead = hands[*seat].check_lead(&order, rules, thrown.take().unwrap_or(cards)).unwrap();
                    let others: Vec<_> = ring.seats_from(*seat).skip(1).map(|other| hands[other]).collect();
                    let stood = lead.settle_lead(&order, rules, &others).cards;
                    assert!(stood == played || rules.decks > 2 && stood.len() == played.len());
                    trick = Some(Trick::led(ring, order, rules.ruff, *seat, played));
                }
                hands[*seat] -= played;
            }
            Event::TrickWon { .. } => trick = None,
            _ => {}
        }
    }
}

#[test]
fn sampled_deals_agree_with_all_that_was_seen() {
    let mut asked = 0;
    let mut drawn = 0;
    let mut varied = 0;
    each_decision(60, |table, situation, rng| {
        let Some(truth) = true_deal(table, situation) else { return };
        let mut sampler = Sampler::new(truth.turn(), situation, rng).unwrap();
        let deals: Vec<_> = (0..4).filter_map(|_| sampler.draw(rng)).collect();
        for deal in &deals {
            assert_eq!((deal.hand(), deal.turn().buried), (truth.hand(), truth.turn().buried));
            assert_could_have_happened(deal, situation.events);
        }
        asked += 4;
        drawn += deals.len();
        varied += deals.windows(2).filter(|pair| pair[0].hands != pair[1].hands).count();
    });
    assert!(drawn * 100 > asked * 99 && varied * 2 > drawn, "{asked} asked for, {drawn} drawn, {varied} varied");
}

/// The attackers' total when each seat tries every option that the judge lists.
fn minimax(table: &Table) -> i32 {
    let view = table.view(None);
    let Some(seat) = view.to_act else { return view.result.unwrap().total };
    let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
    assert!(prompt.complete);
    let totals = prompt.options.iter().filter_map(|cards| {
        let facts = table.judge(seat, Answer::Cards(Ask::Play, cards), None, Dealing::Lockstep).unwrap();
        let mut table = table.clone();
        facts.iter().for_each(|fact| table.apply(fact));
        (!matches!(facts[0], Fact::ThrowFailed { .. })).then(|| minimax(&table))
    });
    if view.bankers.contains(&seat) { totals.min().unwrap() } else { totals.max().unwrap() }
}

#[test]
fn endgames_are_solved_exactly() {
    let mut solved = 0;
    each_decision(100, |table, situation, _| {
        if let Some(deal) = true_deal(table, situation).filter(|deal| is_solved(deal) && !deal.sides_are_open()) {
            assert_eq!(solve(&deal, false), minimax(table), "{:?}", deal.hands);
            solved += 1;
        }
    });
    assert!(solved > 600, "only {solved} were solved");
}

/// The judge itself allocates to compare tractors.
#[test]
fn drawing_a_deal_and_finishing_a_trick_without_tractors_allocate_nothing() {
    let mut measured = 0;
    each_decision(10, |table, situation, rng| {
        let is_simple = |deal: &OpenDeal| {
            deal.hand().len() > 6
                && deal.state.is_small
                && deal.state.public.trick.is_some_and(|trick| trick.shape().size() <= 2)
        };
        let Some(mut truth) = true_deal(table, situation).filter(is_simple) else { return };
        let stakes = Stakes::new(table.rules(), situation.view, truth.to_act).unwrap();
        let seen = truth;
        let mut sampler = Sampler::new(seen.turn(), situation, rng).unwrap();
        // The first use loads the networks.
        policy::rate(&truth.turn(), None, |_, _| {});
        assert!(stakes.playout(&mut truth).is_finite());
        let counted = allocation_counter::measure(|| _ = sampler.draw(rng).map(|mut deal| stakes.playout(&mut deal)));
        assert_eq!(counted.count_total, 0);
        measured += 1;
    });
    assert!(measured > 100, "only {measured} playouts were measured");
}

#[test]
fn declare_options_are_the_judges_with_every_copy_shown() {
    each_decision(40, |_, &Situation { rules, view, .. }, _| {
        let Some(seat) = view.seat.filter(|_| rules.decks <= 2 && rules.teams != Teams::Solo) else { return };
        let current = view.declaration.as_ref().filter(|_| !view.retaking);
        let hand = <CardSet<2>>::from(view.hand.as_slice());
        let mut legal = Declaration::options(rules, view.level, current, seat, hand);
        legal.retain(|cards| cards.len() == hand.count(cards[0]));
        let declarations = Declare::options(rules, view.level, current.and_then(Declare::of), seat, hand);
        assert_eq!(
            declarations.map(|declaration| vec![declaration.card; declaration.copies]).collect::<Vec<_>>(),
            legal
        );
    });
}
