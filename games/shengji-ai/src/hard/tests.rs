//! The search's parts, held to the judge on hands of random play, which fails many throws and breaks many tractors.

use paizhuo_shengji::{
    Answer, Ask, BySeat, Cards, Deal, Dealing, Declaration, Duty, Event, Fact, Follow, Game, Kitty, Opening, Order,
    Phase, Ruff, Rules, Seat, Table, ThrowPenalty, Trick, Viewer,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{endgame::solve, sampler::Sampler, stakes::Stakes, world::World};
use crate::{bid::Bid, knowledge::Knowledge, record::Record};

/// Shows `visit` each decision of some hands.
fn each_decision(hands: usize, mut visit: impl FnMut(&Table, Seat, &[Event], &mut ChaCha8Rng)) {
    for seed in 0..hands {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed as u64);
        let mut rules = Rules::of([Game::Tractor, Game::Forty, Game::Tractor, Game::Classic, Game::Tractor][seed % 5]);
        rules.follow = [Follow::Tractors, Follow::Tractors, Follow::Pairs, Follow::Suit][seed % 4];
        rules.kitty = [Kitty::PerCard, Kitty::Power, Kitty::Face][seed % 3];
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
fn world<'a>(table: &'a Table, events: &[Event]) -> Option<World<'a>> {
    let view = Some(table.view(table.view(None).banker)).filter(|view| view.phase == Phase::Playing)?;
    let record = Record::read(table.rules(), Order::new(view.trump?, view.level), &view, events)?;
    let hands = BySeat::from_fn(|seat| table.view(Some(seat)).hand.as_slice().into());
    Some(World::new(record, hands, view.kitty?.as_slice().into(), view.to_act?))
}

/// Gives the seats back their cards, and judges all that was declared and played against those hands.
fn assert_could_have_happened(world: &World, events: &[Event]) {
    let (Record { rules, order, banker, .. }, mut hands) = (world.record, world.hands);
    for event in events {
        if let Event::Played { seat, cards, .. } = event {
            hands[*seat] += cards.as_slice().into();
        }
    }
    let all = hands.as_slice().iter().fold(world.kitty, |all, &hand| all + hand);
    assert_eq!((all, world.kitty.len()), (Cards::pack(rules.decks), rules.kitty_size()));
    assert!(hands.iter().all(|(_, hand)| 4 * hand.len() + world.kitty.len() == all.len()));
    let (mut trick, mut thrown) = (None, None);
    for event in events {
        match event {
            Event::Declared { seat, cards, .. } | Event::TrumpSet { banker: seat, turned: Some(cards), .. } => {
                let buried = if *seat == banker { world.kitty } else { Cards::EMPTY };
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
    let (mut asked, mut drawn, mut varied) = (0, 0, 0);
    each_decision(80, |table, seat, events, rng| {
        let Some(truth) = world(table, events) else { return };
        let knowledge = Knowledge::new(&truth.record, seat, truth.hand(), truth.buried());
        let mut sampler = Sampler::new(&knowledge, events, truth.buried().is_some(), rng).unwrap();
        let worlds: Vec<_> = (0..4).filter_map(|_| sampler.draw(truth.buried(), rng)).collect();
        for world in &worlds {
            assert_eq!((world.hand(), world.buried()), (truth.hand(), truth.buried()));
            assert_could_have_happened(world, events);
        }
        (asked, drawn) = (asked + 4, drawn + worlds.len());
        varied += worlds.windows(2).filter(|pair| pair[0].hands != pair[1].hands).count();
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
        if let Some(world) = world(table, events).filter(|world| world.hand().len() <= 3) {
            assert_eq!(solve(&world), minimax(table), "{:?}", world.hands);
            solved += 1;
        }
    });
    assert!(solved > 600, "only {solved} were solved");
}

#[test]
fn drawing_a_deal_and_playing_it_out_allocate_nothing() {
    each_decision(10, |table, seat, events, rng| {
        let Some(truth) = world(table, events) else { return };
        let (knowledge, stakes) = (Knowledge::new(&truth.record, seat, truth.hand(), None), Stakes::new(table.rules()));
        let mut sampler = Sampler::new(&knowledge, events, false, rng).unwrap();
        // The first use loads the networks.
        assert!(stakes.playout(truth, seat).is_finite());
        let counted =
            allocation_counter::measure(|| _ = sampler.draw(None, rng).map(|world| stakes.playout(world, seat)));
        assert_eq!(counted.count_total, 0);
    });
}

#[test]
fn bids_are_the_judges_declarations_with_every_copy_shown() {
    each_decision(40, |table, seat, _, _| {
        let (rules, view) = (table.rules(), table.view(Some(seat)));
        let (standing, hand) = (view.declaration.as_ref(), Cards::from(view.hand.as_slice()));
        let mut legal = Declaration::options(rules, view.level, standing, seat, hand);
        legal.retain(|cards| cards.len() == hand.count(cards[0]));
        let bids = Bid::options(rules, view.level, standing.and_then(Bid::of), seat, hand);
        assert_eq!(bids.map(|bid| vec![bid.card; bid.copies]).collect::<Vec<_>>(), legal);
    });
}
