//! Asking the AI about each of a seat's decisions, and keeping the few that cost most.

use std::sync::atomic::Ordering;

use paizhuo_protocol::{Choice, OpeningRemark, Remark, Review};
use paizhuo_shengji::Decision;
use paizhuo_shengji_ai::{Advice, Thought, advise};

use super::queue::{Job, is_bury_or_play};

/// The most remarks on buries and plays, and again on the other decisions.
const MAX_REMARKS: usize = 3;

pub fn review(job: &Job) -> Review {
    let mut opening = Vec::new();
    let mut plays = Vec::new();
    for decision in &job.decisions {
        let advised = advise(&job.rules, decision).map(|advice| (decision, advice));
        if is_bury_or_play(decision) {
            plays.extend(advised);
            job.weighed.fetch_add(1, Ordering::Relaxed);
        } else {
            opening.extend(advised);
        }
    }
    Review {
        remarks: Some(costliest(plays).map(remark).collect()),
        opening_remarks: Some(costliest(opening).map(opening_remark).collect()),
        ..job.progress(0)
    }
}

/// They stay in the order of play.
fn costliest(mut advised: Vec<(&Decision, Advice)>) -> impl Iterator<Item = (&Decision, Advice)> {
    advised.sort_by(|(_, one), (_, other)| other.points.total_cmp(&one.points));
    advised.truncate(MAX_REMARKS);
    advised.sort_by_key(|(decision, _)| decision.event);
    advised.into_iter()
}

fn remark((decision, advice): (&Decision, Advice)) -> Remark {
    Remark {
        event: decision.event as u32,
        chosen: decision.cards.clone(),
        better: advice.cards,
        points: advice.points.round() as u32,
        reason: advice.reason,
        loser: advice.loser,
    }
}

fn opening_remark((decision, advice): (&Decision, Advice)) -> OpeningRemark {
    let Decision { cards, nth, points, trump, prompt, .. } = decision.clone();
    let chosen = Choice { cards, nth, points, trump };
    let Thought { cards, nth, points, trump, surrender, .. } = advice.choice;
    OpeningRemark {
        event: decision.event as u32,
        ask: prompt.ask,
        chosen,
        better: Choice { cards, nth, points, trump: trump.or(prompt.trump).filter(|_| !surrender) },
        points: advice.points.round() as u32,
        reason: advice.reason,
        loser: advice.loser,
    }
}
