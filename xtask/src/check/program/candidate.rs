//! Weighs a number in a program's output as the answer to a part.
//!
//! A number that is right on every map is the answer. But a wrong program may never print the right
//! number, so the others are weighed by how much they behave and look like an answer.

use itertools::{Itertools, iproduct};

use super::printout::{Address, Number, Printout, Rank, Scope};
use super::stream::{KEPT_OF_SERIES, wording};
use crate::answer::Part;

/// With so much evidence a number is taken for an answer. With less, but some, the user is asked.
pub const ENOUGH: usize = 2;
/// The evidence for a number that is always right.
pub const CERTAIN: usize = 10;

/// One run, and what is known of its map.
#[derive(Default)]
pub struct KnownRun<'a> {
    pub map: &'a str,
    pub printout: Printout<'a>,
    /// For each part, the right answer and then the answer under each known mistake.
    pub answers: [Vec<Option<u64>>; 2],
    /// Other figures of the map that a program may print.
    pub figures: Vec<usize>,
}

/// A place in the output that most runs have.
pub struct Candidate<'a> {
    /// The addresses that led to one and the same number in each run, from the safest.
    pub addresses: Vec<Address>,
    /// What stands there in each run, and the first of those.
    numbers: Vec<Option<Number<'a>>>,
    pub first: Number<'a>,
    /// How many different values they have.
    pub variety: usize,
}

/// The places that most runs have, without those that differ between two runs on one map.
pub fn candidates<'a>(runs: &[KnownRun<'a>]) -> Vec<Candidate<'a>> {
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
        (is_steady && is_usual).then_some(Candidate { addresses, numbers, first, variety })
    };
    let candidates = by_numbers.into_group_map().into_iter().filter_map(candidate);
    candidates.sorted_by(|a, b| b.addresses.cmp(&a.addresses)).collect()
}

impl Candidate<'_> {
    /// Where it is printed. Standard output counts as later than standard error.
    pub fn order(&self) -> (bool, (usize, usize)) {
        (!self.addresses[0].is_on_stderr, self.first.position)
    }

    /// A constant may be a broken answer, unless it labels a line, has a unit, is the example's or
    /// belongs to a name.
    pub fn may_be_answer(&self, example: &[u64]) -> bool {
        let Number { value, label, line, is_before_a_word, .. } = self.first;
        let is_label = matches!(value, Some(1 | 2)) && label.is_none() && line.trim().len() > 1;
        let is_example = value.is_some_and(|value| example.contains(&(value as u64)));
        self.variety > 2 || !(is_before_a_word || is_label || is_example || self.first.is_in_name())
    }

    /// A line that suggests that the program does try `part`, although only the `other` was found:
    /// one that has just the label of that part, or that gives the answer to part 1 a second time.
    pub fn hint_of<'s>(&'s self, part: Part, other: &'s Self) -> Option<&'s str> {
        let is_label = self.variety == 1 && self.first.value == Some(part as i64);
        let later = if self.order() > other.order() { self } else { other };
        let is_other_line = self.first.position.0 != other.first.position.0
            && (self.first.line != other.first.line || wording(self.first.line).is_empty());
        let is_second_answer = part == Part::Two && self.order().0 && is_other_line;
        if is_label && self.opens_like(other) && self.first.line != other.first.line {
            Some(self.first.line)
        } else if is_second_answer && self.repeats(other, part) && !later.is_labelled(Part::One) {
            self.has_fixed_place().then_some(later.first.line)
        } else {
            None
        }
    }

    /// A long series only seems to have fixed places, because its middle is dropped.
    fn has_fixed_place(&self) -> bool {
        matches!(self.addresses[0].rank, Rank::OutOf(_)) && !self.first.is_in_series
    }

    fn is_labelled(&self, part: Part) -> bool {
        let mut labels = self.numbers.iter().flatten().map(|number| number.label);
        !self.first.is_in_series && labels.all(|label| label == Some(part as i64))
    }

    /// Whether it is taken already, or only repeats the `other` part without a label for `part`.
    pub fn repeats(&self, other: &Self, part: Part) -> bool {
        let pairs = || self.numbers.iter().zip(&other.numbers).filter_map(|(a, b)| a.zip(*b));
        pairs().any(|(a, b)| a == b)
            || (pairs().all(|(a, b)| a.value == b.value) && !self.is_labelled(part))
    }

    /// Whether its line starts as that of the `other` part does: with the same words, or a label.
    fn opens_like(&self, other: &Self) -> bool {
        let openings = [self, other].map(|at| at.first.line.split(char::is_numeric).next());
        openings[0] == openings[1] && (openings[0] != Some("") || other.first.label.is_some())
    }

    /// Whether both stand in a few lines with the same wording, as in `Part 1` and `Part 2`.
    fn is_worded_like(&self, other: &Self) -> bool {
        iproduct!(&self.addresses, &other.addresses).any(|(a, b)| {
            let is_few = matches!(a.rank, Rank::OutOf(count) if count < 2 * KEPT_OF_SERIES);
            is_few && matches!(a.scope, Scope::Wording(_)) && a.scope == b.scope
        })
    }

    /// The evidence that this is the answer to `part`, after a rank that overrules it: a labelled
    /// number on standard output is what the user would submit, even if a debug line has it right.
    pub fn evidence(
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
        // Some mistake gives 0 on most maps, so that number tells nothing.
        let is_explained = (0..runs[0].answers[0].len())
            .any(|theory| mostly(&|run, value| value != 0 && answer(run, theory) == Some(value)));
        let is_near = |part: Part, factor: f64| {
            mostly(&|run, value| {
                let right = run.answers[part as usize - 1][0];
                right.is_some_and(|right| {
                    (1. / factor..=factor).contains(&(value as f64 / right as f64))
                })
            })
        };
        // Among many debug numbers, one is bound to be near the answer.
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
        let evidence: usize = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
        // A constant may follow a 1 or a 2 by chance, so it must also look like the other part.
        let is_in_form = is_alike || other.is_some_and(|other| self.opens_like(other));
        let is_mere_constant = self.variety == 1 && !is_in_form && !is_asked;
        let evidence = if is_mere_constant { evidence.min(ENOUGH - 1) } else { evidence };
        let is_convincing = is_on_stdout && (is_right || (resembles && evidence >= ENOUGH));
        let is_announced =
            is_convincing && is_labelled && (is_right || !self.first.is_before_a_word);
        let rank = usize::from(is_convincing) + usize::from(is_announced);
        (rank, if is_right { CERTAIN } else { evidence })
    }
}
