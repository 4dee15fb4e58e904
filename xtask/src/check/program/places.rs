//! Learns where each part's answer stands in a program's output, from its runs on a few maps.
//!
//! A number that is right on all of those maps is the answer. But a wrong program may never print
//! the right number, so other numbers are weighed by how much they behave and look like an answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;

use itertools::{Itertools, iproduct};

use super::printout::{Address, Number, Printout, Rank, Scope};
use super::stream::{KEPT_OF_SERIES, wording};
use crate::answer::Part;

/// With so much evidence a number is taken for an answer. With less, but some, the user is asked.
const ENOUGH: usize = 2;
/// The evidence for a number that is always right.
const CERTAIN: usize = 10;

/// One run, and what is known of its map.
pub struct KnownRun<'a> {
    pub map: &'a str,
    pub printout: Printout<'a>,
    /// For each part, the right answer and then the answer under each known mistake.
    pub answers: [Vec<Option<u64>>; 2],
    /// Other figures of the map that a program may print.
    pub figures: Vec<usize>,
}

/// The addresses that led to one and the same number in each run, from the safest.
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

struct Candidate<'a> {
    place: Place,
    /// What stands there in each run, and the first of those.
    numbers: Vec<Option<Number<'a>>>,
    first: Number<'a>,
    /// How many different values they have.
    variety: usize,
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

/// Whether some number is the same for the same map, and differs between maps.
pub fn any_number_varies(runs: &[KnownRun<'_>]) -> bool {
    candidates(runs).iter().any(|candidate| candidate.variety > 1)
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
    // The clearer part goes first, and helps to find the other.
    let mut parts = Part::BOTH;
    parts.sort_by_key(|&part| Reverse(best(part, None).map(|(evidence, _)| evidence)));
    let mut other = None;
    for part in parts.into_iter().filter(|_| follow_the_map) {
        let is_wanted = asked.is_none_or(|asked| asked == part);
        match best(part, other) {
            Some((CERTAIN, candidate)) if !is_wanted => other = Some(candidate),
            Some((ENOUGH.., candidate)) if is_wanted => {
                places.found.insert(part, candidate.place.clone());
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

/// The places that most runs have, without those that differ between two runs on one map.
fn candidates<'a>(runs: &[KnownRun<'a>]) -> Vec<Candidate<'a>> {
    let addresses = runs.iter().flat_map(|run| run.printout.keys()).sorted().dedup();
    let by_numbers = addresses.map(|address| {
        let numbers = runs.iter().map(|run| run.printout.get(address).copied());
        ((address.is_on_stderr, numbers.collect_vec()), address.clone())
    });
    let candidate = |((_, numbers), addresses): ((bool, Vec<Option<Number<'a>>>), _)| {
        let values = numbers.iter().map(|number| number.and_then(|number| number.value));
        let outcomes = runs.iter().map(|run| run.map).zip(values.clone()).unique();
        let is_steady = outcomes.map(|(map, _)| map).all_unique();
        let is_usual = 2 * values.clone().flatten().count() > runs.len();
        let variety = values.flatten().unique().count();
        let first = *numbers.iter().flatten().next()?;
        (is_steady && is_usual).then_some(Candidate {
            place: Place(addresses),
            numbers,
            first,
            variety,
        })
    };
    let candidates = by_numbers.into_group_map().into_iter().filter_map(candidate);
    candidates.sorted_by(|a, b| b.place.0.cmp(&a.place.0)).collect()
}

impl Candidate<'_> {
    /// Where it is printed. Standard output counts as later than standard error.
    fn order(&self) -> (bool, (usize, usize)) {
        (!self.place.0[0].is_on_stderr, self.first.position)
    }

    /// A constant may be a broken answer, unless it labels a line, has a unit or is the example's.
    fn may_be_answer(&self, example: &[u64]) -> bool {
        let Number { value, label, line, is_before_a_word, .. } = self.first;
        let is_label = matches!(value, Some(1 | 2)) && label.is_none() && line.trim().len() > 1;
        let is_example = value.is_some_and(|value| example.contains(&(value as u64)));
        self.variety > 2 || !(is_before_a_word || is_label || is_example)
    }

    /// A line that suggests that the program does try `part`, although only the `other` was found:
    /// one that has just the label of that part, or that gives the answer to part 1 a second time.
    fn hint_of<'s>(&'s self, part: Part, other: &'s Self) -> Option<&'s str> {
        let opening = |at: &'s Self| at.first.line.split(char::is_numeric).next();
        let is_label = self.variety == 1 && self.first.value == Some(part as i64);
        let is_like_others = other.first.label.is_some() && opening(self) == opening(other);
        let later = if self.order() > other.order() { self } else { other };
        let is_other_line = self.first.position.0 != other.first.position.0
            && (self.first.line != other.first.line || wording(self.first.line).is_empty());
        let is_second_answer = part == Part::Two && self.order().0 && is_other_line;
        if is_label && is_like_others && self.first.line != other.first.line {
            Some(self.first.line)
        } else if is_second_answer && self.repeats(other, part) && !later.is_labelled(Part::One) {
            self.has_fixed_place().then_some(later.first.line)
        } else {
            None
        }
    }

    fn has_fixed_place(&self) -> bool {
        matches!(self.place.0[0].rank, Rank::OutOf(_))
    }

    fn is_labelled(&self, part: Part) -> bool {
        self.numbers.iter().flatten().all(|number| number.label == Some(part as i64))
    }

    /// Whether it is taken already, or only repeats the `other` part without a label for `part`.
    fn repeats(&self, other: &Self, part: Part) -> bool {
        let pairs = || self.numbers.iter().zip(&other.numbers).filter_map(|(a, b)| a.zip(*b));
        pairs().any(|(a, b)| a == b)
            || (pairs().all(|(a, b)| a.value == b.value) && !self.is_labelled(part))
    }

    /// Whether both stand in a few lines with the same wording, as in `Part 1` and `Part 2`.
    fn is_worded_like(&self, other: &Self) -> bool {
        iproduct!(&self.place.0, &other.place.0).any(|(a, b)| {
            let is_few = matches!(a.rank, Rank::OutOf(count) if count < 2 * KEPT_OF_SERIES);
            is_few && matches!(a.scope, Scope::Wording(_)) && a.scope == b.scope
        })
    }

    /// The evidence that this is the answer to `part`, after a rank that overrules it: a labelled
    /// number on standard output is what the user would submit, even if a debug line has it right.
    fn evidence(
        &self,
        runs: &[KnownRun<'_>],
        part: Part,
        other: Option<&Self>,
        is_last: bool,
        is_asked: bool,
    ) -> (usize, usize) {
        let count = |holds: &dyn Fn(&KnownRun<'_>, u64) -> bool| {
            let values = self.numbers.iter().map(|number| number.map_or(Some(0), |at| at.value));
            let pairs = runs.iter().zip(values);
            pairs.filter(|(run, value)| value.is_some_and(|at| holds(run, at as u64))).count()
        };
        let mostly = |holds: &dyn Fn(&KnownRun<'_>, u64) -> bool| {
            self.variety > 2 && 3 * count(holds) >= 2 * runs.len()
        };
        let answer = |run: &KnownRun<'_>, theory: usize| run.answers[part as usize - 1][theory];
        let is_right = count(&|run, value| answer(run, 0) == Some(value)) == runs.len();
        let is_explained = (0..runs[0].answers[0].len())
            .any(|theory| mostly(&|run, value| answer(run, theory) == Some(value)));
        let is_near = |part: Part, factor: f64| {
            mostly(&|run, value| {
                let right = run.answers[part as usize - 1][0];
                right.is_some_and(|right| {
                    (1. / factor..=factor).contains(&(value as f64 / right as f64))
                })
            })
        };
        // OutOf many debug numbers, one is bound to be near the answer.
        let stands_out = is_last || self.has_fixed_place();
        let is_figure = (0..runs[0].figures.len())
            .any(|i| mostly(&|run, value| value.abs_diff(run.figures[i] as u64) <= 1));
        let is_labelled = self.is_labelled(part);
        let is_on_stdout = self.order().0;
        let is_in_order = other.is_none_or(|other| {
            is_on_stdout == other.order().0 && (self.order() > other.order()) == (part == Part::Two)
        });
        // A solver for part 2 often prints how many candidates it has, which resembles part 1.
        let precedes_part_2 = part == Part::One && other.is_some();
        let is_close = is_near(part, if precedes_part_2 { 1.25 } else { 2. });
        let resembles = is_explained || (is_close && stands_out && !is_figure);
        let is_alike = other.is_some_and(|other| self.is_worded_like(other));
        let is_plausible = !(precedes_part_2 && (is_figure || is_near(Part::Two, 4.)));

        let signs = [
            (resembles && is_in_order, if precedes_part_2 { 1 } else { 2 }),
            (is_labelled && (is_on_stdout || is_in_order), 2),
            (is_in_order && is_alike && is_plausible, 1),
            (is_in_order && is_last && !is_figure && !precedes_part_2, 1),
            (is_asked && (resembles || is_last), 1),
        ];
        let evidence = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
        let is_convincing = is_on_stdout && (is_right || (resembles && evidence >= ENOUGH));
        let is_announced =
            is_convincing && is_labelled && (is_right || !self.first.is_before_a_word);
        (
            usize::from(is_convincing) + usize::from(is_announced),
            if is_right { CERTAIN } else { evidence },
        )
    }
}
