//! Checks the search's parts against the judge. Play is random, so many throws fail and many tractors are broken.

use paizhuo_shengji::{
    Answer, Ask, BySeat, Cards, Deal, Dealing, Declaration, Duty, Event, Fact, Follow, Game, Kitty, Opening, Phase,
    Ruff, Rules, Seat, Table, ThrowPenalty, ThrowSuits, Trick, Viewer,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{endgame::solve, evaluator::Evaluator, open_deal::OpenDeal, sampler::Sampler};
use crate::{declare::Declare, knowledge::Knowledge, public::PublicState};

/// Calls `visit` at each decision of this many random hands.
fn each_decision(hands: usize, mut visit: impl FnMut(&Table, Seat, &[Event], &mut ChaCha8Rng)) {
    for seed in 0..hands {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed as u64);
        let mut rules = Rules::of([Game::Tractor, Game::Forty, Game::Tractor, Game::Classic, Game::Tractor][seed % 5]);
        rules.follow = [Follow::Tractors, Follow::WholeTractors, Follow::Pairs, Follow::Suit][seed % 4];
        rules.kitty = [Kitty::PerCard, Kitty::Power, Kitty::Face, Kitty::Ruffed][seed / 2 % 4];
        rules.throw_suits = [ThrowSuits::Any, ThrowSuits::Any, ThrowSuits::Trumps][seed % 3];
        rules.retake = rules.decks > 1 && seed % 5 != 0;
        rules.ruff = [Ruff::LargestPart, Ruff::HighestCard][seed / 4 % 2];
        rules.throw_penalty = [ThrowPenalty::None, ThrowPenalty::PerCard][seed / 3 % 2];
        let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
        let played = table.play_out(|table, seat, facts| {
            let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
            visit(table, seat, &events, rng);
            let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
            let all_pairs = |cards: &&Vec<_>| cards.len() == 2 * Cards::from(cards.as_slice()).pair_count();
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
fn true_deal<'a>(table: &'a Table, events: &[Event]) -> Option<OpenDeal<'a>> {
    let view = Seat::all()
        .map(|seat| table.view(Some(seat)))
        .find(|view| view.kitty.is_some() && view.phase == Phase::Playing)?;
    let public = PublicState::read(table.rules(), table.rules().order(view.trump?, view.level), &view, events)?;
    let hands = BySeat::from_fn(|seat| table.view(Some(seat)).hand.as_slice().into());
    Some(OpenDeal::new(public, hands, view.kitty?.as_slice().into(), view.to_act?))
}

/// Gives the seats back their cards, and judges all that was declared and played against those hands.
fn assert_could_have_happened(deal: &OpenDeal, events: &[Event]) {
    let PublicState { rules, order, burier, .. } = deal.public;
    let mut hands = deal.hands;
    for event in events {
        if let Event::Played { seat, cards, .. } = event {
            hands[*seat] += cards.as_slice().into();
        }
    }
    let all = hands.as_slice().iter().fold(deal.kitty, |all, &hand| all + hand);
    assert_eq!((all, deal.kitty.len()), (Cards::pack(rules.decks), rules.kitty_size()));
    assert!(hands.iter().all(|(_, hand)| 4 * hand.len() + deal.kitty.len() == all.len()));
    let mut trick = None;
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
                let buried = if *seat == burier { deal.kitty } else { Cards::EMPTY };
                assert!((hands[*seat] + buried).contains(cards.as_slice().into()));
            }
            Event::ThrowFailed { cards, .. } => thrown = Some(cards),
            Event::Played { seat, cards, .. } => {
                let played = cards.as_slice().into();
                if let Some(trick) = &trick {
                    Duty::of(trick, rules.follow, hands[*seat]).check(hands[*seat], cards).unwrap();
                } else {
                    let lead = order.check_lead(rules, hands[*seat], thrown.take().unwrap_or(cards)).unwrap();
                    assert_eq!(order.settle_lead(rules, lead, &[1, 2, 3].map(|n| hands[seat.after(n)])).cards, played);
                    trick = Some(Trick::new(order, rules.ruff, *seat, played));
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
    each_decision(80, |table, seat, events, rng| {
        let Some(truth) = true_deal(table, events) else { return };
        let knowledge = Knowledge::new(&truth.public, seat, truth.hand(), truth.buried());
        let mut sampler = Sampler::new(&knowledge, events, truth.buried().is_some(), rng).unwrap();
        let deals: Vec<_> = (0..4).filter_map(|_| sampler.draw(truth.buried(), rng)).collect();
        for deal in &deals {
            assert_eq!((deal.hand(), deal.buried()), (truth.hand(), truth.buried()));
            assert_could_have_happened(deal, events);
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
    each_decision(100, |table, _, events, _| {
        if let Some(deal) = true_deal(table, events).filter(|deal| deal.hand().len() <= 3) {
            assert_eq!(solve(&deal, false), minimax(table), "{:?}", deal.hands);
            solved += 1;
        }
    });
    assert!(solved > 600, "only {solved} were solved");
}

#[test]
fn drawing_a_deal_and_playing_it_out_allocate_nothing() {
    each_decision(10, |table, seat, events, rng| {
        let Some(truth) = true_deal(table, events) else { return };
        let knowledge = Knowledge::new(&truth.public, seat, truth.hand(), None);
        let evaluator = Evaluator::new(table.rules());
        let mut sampler = Sampler::new(&knowledge, events, false, rng).unwrap();
        // The first use loads the networks.
        assert!(evaluator.playout(truth, seat).is_finite());
        let counted =
            allocation_counter::measure(|| _ = sampler.draw(None, rng).map(|deal| evaluator.playout(deal, seat)));
        assert_eq!(counted.count_total, 0);
    });
}

#[test]
fn declare_options_are_the_judges_with_every_copy_shown() {
    each_decision(40, |table, seat, _, _| {
        let rules = table.rules();
        let view = table.view(Some(seat));
        let current = view.declaration.as_ref().filter(|_| !view.retaking);
        let hand = Cards::from(view.hand.as_slice());
        let mut legal = Declaration::options(rules, view.level, current, seat, hand);
        legal.retain(|cards| cards.len() == hand.count(cards[0]));
        let declarations = Declare::options(rules, view.level, current.and_then(Declare::of), seat, hand);
        assert_eq!(
            declarations.map(|declaration| vec![declaration.card; declaration.copies]).collect::<Vec<_>>(),
            legal
        );
    });
}
