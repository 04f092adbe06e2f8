//! Picking the one fact that best accounts for a choice, from what happened when it was tried.

use paizhuo_shengji::{
    Ask, Card, CardSet, Group, Reason, Seat, Suit, Trump,
    play::{Duty, Options, Trick},
};

use crate::{
    Situation, Thought,
    declare::Declare,
    hard::trial::Try,
    last_trick::kitty_multiplier,
    solo,
    state::State,
    turn::Turn,
    weigh::{ACE, flag},
};

/// From this share of the deals on, something is worth a mention.
const OFTEN: f32 = 0.4;
/// From this share on, a trick counts as one side's.
const MOSTLY: f32 = 0.6;
/// Two choices differ clearly in something if its shares are this far apart, and noticeably from the second.
const CLEARLY: f32 = 0.25;
const NOTICEABLY: f32 = 0.1;

/// An answer of `seat`, and what came of it on each deal.
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub answer: &'a Thought,
    pub tries: &'a [Try],
    pub seat: Seat,
}

impl Findings<'_> {
    fn cards(&self) -> CardSet {
        self.answer.cards.as_slice().into()
    }

    fn mean(&self, measure: impl Fn(&Try) -> f32) -> f32 {
        self.tries.iter().map(measure).sum::<f32>() / self.tries.len() as f32
    }

    fn wins_hand(&self) -> f32 {
        self.mean(|found| found.wins)
    }

    /// The mean of a `measure` of the trick, which is told whether the seat's side won it.
    fn of_trick(&self, measure: impl Fn(&Trick, bool) -> f32) -> f32 {
        self.mean(|Try { trick, sides, .. }| {
            trick
                .as_ref()
                .map_or(0.0, |trick| measure(trick, sides.attacks(trick.winner()) == sides.attacks(self.seat)))
        })
    }

    fn wins_trick(&self) -> f32 {
        self.of_trick(|_, ours| flag(ours))
    }

    /// What the trick does to the side's margin. Until it is played, its points count half for each side.
    fn trick_margin(&self) -> f32 {
        self.of_trick(|trick, ours| (flag(ours) - 0.5) * trick.points() as f32)
    }

    /// The seat that most often wins the trick by a ruff, among the partners or else the opponents, with that share.
    fn ruffer(&self, turn: &Turn, partners: bool) -> Option<(Seat, f32)> {
        let ruffs = |trick: &Trick| trick.winning_play().group(trick.order()) != Some(trick.group());
        let share =
            |seat| self.of_trick(|trick, ours| flag(trick.winner() == seat && ours == partners && ruffs(trick)));
        turn.others().map(|seat| (seat, share(seat))).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

/// Why the `better` answer is good, or with the answer that was `made`, why it is better than that.
pub fn reason(situation: &Situation, better: Findings, made: Option<Findings>) -> Option<Reason> {
    let Situation { rules, view, events, prompt } = *situation;
    let state = State::read(rules, view, events);
    let turn = state.as_ref().and_then(|state| state.turn(view));
    let particular = match (prompt.ask, made) {
        (Ask::Bid, _) => return of_bid(situation, better, made),
        _ if made.iter().chain([&better]).any(|findings| findings.answer.surrender) => {
            return of_bid(situation, better, made);
        }
        (Ask::Declare | Ask::NameTrump, _) => of_trumps(situation, better, made),
        (Ask::Call, _) => of_call(situation, better, made),
        (Ask::Bury, None) => Some(of_bury(&turn?, better.cards())),
        (Ask::Bury, Some(made)) => of_mistaken_bury(&turn?, better, made),
        (_, None) => of_play(&turn?, better),
        (_, Some(made)) => of_mistaken_play(&turn?, better, made),
    };
    particular.or_else(|| {
        Some(Reason::WinsHand { instead: percent(made?.wins_hand()), percent: percent(better.wins_hand()) })
    })
}

fn of_trumps(&Situation { rules, view, .. }: &Situation, better: Findings, made: Option<Findings>) -> Option<Reason> {
    let standing = view.declaration.as_ref().map(|declaration| declaration.trump());
    let named = |Findings { answer, seat, .. }: Findings| {
        answer.trump.or(Declare::with(seat, &answer.cards).map(Declare::trump)).or(standing)
    };
    let hand: CardSet = view.hand.as_slice().into();
    let count = |trump: Trump| hand.within(&rules.order(trump, view.level), Group::Trumps).len() as u8;
    let trump = named(better)?;
    let instead = made.and_then(named).filter(|&other| other != trump).map(count);
    // With no more trumps than the player's choice gives, their number isn't the reason.
    let reason =
        Reason::Trumps { trump, count: count(trump), percent: made.map(|_| percent(better.wins_hand())), instead };
    instead.is_none_or(|fewer| fewer < count(trump)).then_some(reason)
}

fn of_bid(
    &Situation { rules, view, prompt, .. }: &Situation,
    better: Findings,
    made: Option<Findings>,
) -> Option<Reason> {
    let hand = view.hand.as_slice().into();
    let instead_bid = made.and_then(|made| made.answer.points);
    let (holding, bid) = match prompt.ask {
        Ask::Bid => {
            let turned_down = instead_bid.or(prompt.bids.first().copied());
            (solo::dealt(rules, view.level, hand)?, better.answer.points.or(turned_down)?)
        }
        _ => (solo::plan(rules, view.level, hand)?, view.bid?.points),
    };
    let holds = |bid| percent(holding.estimate(rules).holds(bid));
    let stake = Some(rules.stake(bid)).filter(|&stake| instead_bid.is_some_and(|other| rules.stake(other) < stake));
    Some(Reason::HoldsBid { bid, percent: holds(bid), instead_bid, instead: instead_bid.map(holds), stake })
}

fn of_call(situation: &Situation, better: Findings, made: Option<Findings>) -> Option<Reason> {
    let finds =
        |findings: Findings| findings.mean(|found| flag(found.sides.bankers().len() > situation.rules.friends()));
    let reason =
        Reason::FindsFriends { percent: percent(finds(better)), instead: made.map(|made| percent(finds(made))) };
    made.is_none_or(|made| finds(better) >= finds(made) + NOTICEABLY).then_some(reason)
}

fn of_bury(turn: &Turn, buried: CardSet) -> Reason {
    let has = |cards: CardSet, suit| !cards.within(&turn.state.public.order, Group::Plain(suit)).is_empty();
    let touched = Suit::ALL.into_iter().filter(|&suit| has(buried, suit));
    let (shortened, emptied) = touched.partition(|&suit| has(turn.hand - buried, suit));
    Reason::Buries { points: buried.points() as u16, emptied, shortened }
}

fn of_mistaken_bury(turn: &Turn, better: Findings, made: Findings) -> Option<Reason> {
    let multiplier = kitty_multiplier(turn.state.public.rules);
    let risked = |findings: Findings| multiplier * findings.mean(|found| (1.0 - found.last) * found.kitty_points);
    if !turn.state.public.sides.attacks(turn.seat)
        && better.cards().points() < made.cards().points()
        && risked(made) - risked(better) >= gain(better, made) / 2.0
    {
        let lost = 1.0 - made.mean(|found| found.last);
        return Some(Reason::KittyAtRisk { points: made.cards().points() as u16, percent: percent(lost) });
    }
    keeps(turn, better, made, true)
        .or_else(|| empties_suit(turn, better, Some(made)))
        .or_else(|| fallback(turn, better, made))
}

fn of_play(turn: &Turn, play: Findings) -> Option<Reason> {
    let wins = play.wins_trick();
    let points = play.cards().points() as u16;
    let public = &turn.state.public;
    let follows = public.trick.map(|trick| Options::to_follow(&Duty::under(public.rules, &trick, turn.hand)));
    if follows.as_ref().map_or(turn.hand.len(), |follows| follows.list.len()) == 1 {
        Some(Reason::OnlyPlay)
    } else if let Some(reason) = partner_ruffs(turn, play, 0.0) {
        Some(reason)
    } else if wins >= MOSTLY && points > 0 {
        Some(Reason::AddsPoints { percent: percent(wins), points, instead: None })
    } else if wins >= MOSTLY {
        Some(Reason::WinsTrick { percent: percent(wins), instead: None })
    } else if let Some(reason) = empties_suit(turn, play, None) {
        Some(reason)
    } else if 1.0 - wins < MOSTLY {
        Some(Reason::WinsTrick { percent: percent(wins), instead: None })
    } else if let Some(follows) = follows {
        of_losing_follow(turn, play, &follows)
    } else {
        of_losing_lead(turn, play)
    }
}

fn of_losing_follow(turn: &Turn, play: Findings, follows: &Options) -> Option<Reason> {
    let points = play.cards().points();
    let cheaper = follows.list.iter().filter(|other| other.points() < points);
    match cheaper.min_by_key(|&&other| best(turn, other - play.cards())) {
        Some(&other) => Some(kept_copies(turn, play, other - play.cards())),
        None => (points == 0 || follows.complete).then(|| Reason::SavesPoints {
            percent: percent(1.0 - play.wins_trick()),
            points: points as u16,
            instead: None,
        }),
    }
}

fn of_losing_lead(turn: &Turn, lead: Findings) -> Option<Reason> {
    let order = &turn.state.public.order;
    let (led, kept) = (lead.cards(), turn.hand - lead.cards());
    let trumps = |cards: CardSet| cards.within(order, Group::Trumps).len() as u8;
    let may_follow = |seat| !turn.is_with(seat) && !turn.state.signs.lacks[seat][Group::Trumps.index()];
    if trumps(led) > 0 && trumps(turn.unseen()) > 0 && turn.others().any(may_follow) {
        return Some(Reason::DrawsTrumps { held: trumps(kept), unseen: trumps(turn.unseen()) });
    }
    if led.points() == 0 && best(turn, led) <= best(turn, kept) {
        return Some(Reason::GivesUpLead { percent: percent(1.0 - lead.wins_trick()) });
    }
    let top = kept.iter().max_by_key(|&card| goodness(turn, card))?;
    let is_for_last_trick = kept.len() == 1;
    (is_for_last_trick || goodness(turn, top) > best(turn, led))
        .then(|| kept_copies(turn, lead, CardSet::set_of(top, 1)))
}

fn of_mistaken_play(turn: &Turn, better: Findings, made: Findings) -> Option<Reason> {
    let fails = made.mean(|found| flag(found.throw_failed));
    if fails >= OFTEN && fails >= better.mean(|found| flag(found.throw_failed)) + CLEARLY {
        return Some(Reason::ThrowFails { percent: percent(fails) });
    }
    let half = gain(better, made) / 2.0;
    let [last, last_instead] = [better, made].map(|findings| findings.mean(|found| found.last));
    let kitty = kitty_multiplier(turn.state.public.rules) * better.mean(|found| found.kitty_points);
    let in_trick = better.trick_margin() - made.trick_margin();
    if last >= last_instead + NOTICEABLY && (last - last_instead) * kitty >= half.max(in_trick) {
        let mut sides = better.tries.iter().chain(made.tries).map(|found| found.sides.attacks(turn.seat));
        let attacks = sides.next().filter(|&first| sides.all(|other| other == first));
        return Some(Reason::LastTrick { percent: percent(last), instead: percent(last_instead), attacks });
    }
    let now = || of_this_trick(turn, better, made);
    let later = || keeps(turn, better, made, true).or_else(|| empties_suit(turn, better, Some(made)));
    if in_trick >= half { now() } else { later().or_else(now).or_else(|| fallback(turn, better, made)) }
}

/// How the trick goes better.
fn of_this_trick(turn: &Turn, better: Findings, made: Findings) -> Option<Reason> {
    let [wins, wins_instead] = [better, made].map(|findings| findings.wins_trick());
    let [points, points_instead] = [better, made].map(|findings| findings.cards().points() as u16);
    let risks_more = wins >= wins_instead + CLEARLY || points < points_instead;
    if let Some((seat, share)) = made.ruffer(turn, false).filter(|&(_, share)| share >= OFTEN && risks_more)
        && let Some(suit) = led_suit(turn, made.cards())
    {
        return Some(Reason::Ruffed { seat, suit, shown: has_shown(turn, seat, suit), percent: percent(share) });
    }
    let instead = Some(points_instead);
    if let Some(reason) = partner_ruffs(turn, better, made.ruffer(turn, true)?.1 + CLEARLY) {
        Some(reason)
    } else if wins >= wins_instead + CLEARLY {
        Some(Reason::WinsTrick { percent: percent(wins), instead: Some(percent(wins_instead)) })
    } else if points > points_instead && wins >= MOSTLY {
        Some(Reason::AddsPoints { percent: percent(wins), points, instead })
    } else if points < points_instead && 1.0 - wins >= OFTEN {
        Some(Reason::SavesPoints { percent: percent(1.0 - wins), points, instead })
    } else {
        let reason = Reason::WinsTrick { percent: percent(wins), instead: Some(percent(wins_instead)) };
        (wins >= wins_instead + NOTICEABLY).then_some(reason)
    }
}

fn gain(better: Findings, made: Findings) -> f32 {
    better.mean(|found| found.margin) - made.mean(|found| found.margin)
}

/// The plain suit of the trick, if `cards` are all of it.
fn led_suit(turn: &Turn, cards: CardSet) -> Option<Suit> {
    let public = &turn.state.public;
    let Group::Plain(suit) = cards.group(&public.order)? else { return None };
    public.trick.is_none_or(|trick| trick.group() == Group::Plain(suit)).then_some(suit)
}

fn has_shown(turn: &Turn, seat: Seat, suit: Suit) -> bool {
    turn.state.signs.lacks[seat][Group::Plain(suit).index()]
}

/// A lead that a known partner ruffs in `least` of the deals or more.
fn partner_ruffs(turn: &Turn, lead: Findings, least: f32) -> Option<Reason> {
    let suit = led_suit(turn, lead.cards()).filter(|_| turn.state.public.trick.is_none() && !turn.state.has_calls())?;
    let (seat, share) = lead.ruffer(turn, true).filter(|&(_, share)| share >= least.max(OFTEN))?;
    Some(Reason::PartnerRuffs { seat, suit, shown: has_shown(turn, seat, suit), percent: percent(share) })
}

fn empties_suit(turn: &Turn, better: Findings, made: Option<Findings>) -> Option<Reason> {
    let lacks = |cards: CardSet, group| cards.within(&turn.state.public.order, group).is_empty();
    let kept = turn.hand - better.cards();
    let otherwise = made.map_or(turn.hand, |made| turn.hand - made.cards());
    // A follow that empties the suit that was led had no choice about that.
    let led = turn.state.public.trick.map(|trick| trick.group());
    let is_emptied =
        |group| Some(group) != led && lacks(kept, group) && !lacks(otherwise, group) && !lacks(turn.unseen(), group);
    let suit = Suit::ALL.into_iter().find(|&suit| is_emptied(Group::Plain(suit)))?;
    (!lacks(kept, Group::Trumps)).then_some(Reason::EmptiesSuit { suit })
}

/// The cards that only the better answer keeps, if the gain comes mostly after this trick. With `only_good`, those are
/// the trumps, aces and sets among them that outrank all that it gives up instead.
fn keeps(turn: &Turn, better: Findings, made: Findings, only_good: bool) -> Option<Reason> {
    let spent = best(turn, better.cards() - made.cards());
    let kept: CardSet =
        (made.cards() - better.cards()).iter().filter(|&card| !only_good || goodness(turn, card) > spent).collect();
    let comes_later = better.trick_margin() - made.trick_margin() < gain(better, made) / 2.0;
    (comes_later && !kept.is_empty()).then(|| kept_copies(turn, better, kept))
}

/// Names every copy of `cards` that `answer` leaves in the hand, since the point may be to keep a set whole.
fn kept_copies(turn: &Turn, answer: Findings, cards: CardSet) -> Reason {
    Reason::Keeps { cards: (turn.hand - answer.cards()).only(cards.mask(1)).sorted(&turn.state.public.order) }
}

/// Ranks the trumps, aces and sets of the hand. Any other card gets 0.
fn goodness(turn: &Turn, card: Card) -> u8 {
    let order = &turn.state.public.order;
    match order.step(card) {
        step if order.group(card) == Group::Trumps => ACE + step,
        step if step == ACE || turn.hand.count(card) > 1 => 1 + step,
        _ => 0,
    }
}

fn best(turn: &Turn, cards: CardSet) -> u8 {
    cards.iter().map(|card| goodness(turn, card)).max().unwrap_or(0)
}

/// None if the chance to win the hand says more.
fn fallback(turn: &Turn, better: Findings, made: Findings) -> Option<Reason> {
    keeps(turn, better, made, false).filter(|_| better.wins_hand() < made.wins_hand() + NOTICEABLY)
}
