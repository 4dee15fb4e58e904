//! Learns where each part's answer stands in a program's output, from its runs on a few maps.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;

use super::candidate::{CERTAIN, Candidate, ENOUGH, KnownRun, candidates};
use super::printout::{Address, Number, Printout, Rank, Scope};
use crate::answer::Part;

/// The addresses of an answer, from the safest.
#[derive(Clone)]
pub struct Place(Vec<Address>);

#[derive(Clone, Default)]
pub struct Places {
    pub found: BTreeMap<Part, Place>,
    /// For a part that was not found, a line that might hold its answer.
    pub doubts: BTreeMap<Part, String>,
    /// Whether any number depends on the map.
    pub follow_the_map: bool,
}

impl Place {
    /// The number that stands here. If the output `is_cut_short`, nothing can count from its end.
    pub fn read<'a>(
        &self,
        all: &Printout<'a>,
        right: u64,
        is_cut_short: bool,
    ) -> Option<Number<'a>> {
        let at = |address| all.get(address).copied();
        let is_safest = |address: &&Address| match (is_cut_short, &address.scope) {
            (true, Scope::Wording(_)) => address.rank == Rank::FromStart,
            (true, _) => false,
            (false, _) => discriminant(&address.rank) == discriminant(&self.0[0].rank),
        };
        // The addresses can disagree if the output has changed its form on this map.
        let as_right = self.0.iter().filter_map(at).find(|at| at.value == Some(right as i64));
        as_right.or_else(|| self.0.iter().filter(is_safest).find_map(at))
    }
}

/// Finds the part that is `asked` for, or else both. A program may print its `example` answers too.
pub fn learn(runs: &[KnownRun<'_>], asked: Option<Part>, example: &[u64]) -> Places {
    let (candidates, labels): (Vec<_>, Vec<_>) =
        candidates(runs).into_iter().partition(|candidate| candidate.may_be_answer(example));
    let best = |part, other: Option<&Candidate<'_>>| {
        let free =
            candidates.iter().filter(|candidate| other.is_none_or(|o| !candidate.repeats(o, part)));
        let last = free.clone().map(Candidate::order).max();
        let weighed = free.map(|candidate| {
            let is_last = Some(candidate.order()) == last;
            (candidate.evidence(runs, part, other, is_last, asked == Some(part)), candidate)
        });
        let best = weighed.max_by_key(|&(weight, candidate)| (weight, candidate.order()));
        best.map(|((_, evidence), candidate)| (evidence, candidate))
    };
    let follow_the_map = candidates.iter().any(|candidate| candidate.variety > 2);
    let mut places = Places { follow_the_map, ..Places::default() };
    let claim = |part| best(part, None).map(|(evidence, candidate)| (evidence, candidate.order()));
    // The clearer part goes first, and helps to find the other.
    let mut parts = Part::BOTH;
    parts.sort_by_key(|&part| Reverse(claim(part).map(|(evidence, _)| evidence)));
    // A wrong number may fit both parts equally, as when its label and its size disagree.
    let is_disputed = asked.is_none() && claim(Part::One) == claim(Part::Two);
    let needed = if is_disputed { CERTAIN } else { ENOUGH };
    let mut other = None;
    for part in parts.into_iter().filter(|_| follow_the_map) {
        let is_wanted = asked.is_none_or(|asked| asked == part);
        match best(part, other) {
            Some((CERTAIN, candidate)) if !is_wanted => other = Some(candidate),
            Some((evidence, candidate)) if is_wanted && evidence >= needed => {
                places.found.insert(part, Place(candidate.addresses.clone()));
                other = Some(candidate);
            }
            Some((1.., candidate)) if is_wanted => {
                places.doubts.insert(part, candidate.first.line.to_owned());
            }
            _ if is_wanted && let Some(other) = other => {
                let hint = candidates.iter().chain(&labels).find_map(|at| at.hint_of(part, other));
                places.doubts.extend(hint.map(|line| (part, line.to_owned())));
            }
            _ => {}
        }
    }
    places
}
