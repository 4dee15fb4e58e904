//! A job to check, and the theories of what a solver could get wrong in it.

use anyhow::{Context, Result};
use aoc_grid::Form;
use itertools::Itertools;

use crate::answer::Part;
use crate::input::Input;
use crate::job::Job;
use crate::tutor::{Lesson, Theory, TrialMaps, Tutor};

pub struct Case<'a> {
    pub job: &'a Job,
    pub tutor: &'a dyn Tutor,
    pub lessons: Vec<Lesson>,
    pub maps: TrialMaps,
    pub form: Form,
}

impl<'a> Case<'a> {
    pub fn new(job: &'a Job) -> Result<Self> {
        let no_tutor = || format!("day {} knows no mistakes", job.day.number());
        let (tutor, form) = job.day.tutor().zip(job.day.form()).with_context(no_tutor)?;
        Ok(Self { job, tutor, lessons: tutor.lessons(), maps: tutor.trial_maps(), form })
    }

    /// The parts that the user asks about.
    pub fn parts(&self) -> Vec<Part> {
        self.job.part.map_or(Part::BOTH.to_vec(), |part| vec![part])
    }

    /// The right answer for any input of this day.
    pub fn right(&self, input: &Input, part: Part) -> Result<u64> {
        let job = Job { day: self.job.day.clone(), input: input.clone(), part: Some(part) };
        let answer = job.solve()?.answer(part).and_then(|answer| answer.json().as_u64());
        answer.with_context(|| format!("{part} gives no count"))
    }

    /// Each mistake on its own.
    pub fn single_theories(&self) -> Vec<Theory> {
        (0..self.lessons.len()).map(|i| vec![i]).collect()
    }

    /// Each mistake, and then each pair. Among triples, some would fit any number by chance.
    pub fn theories(&self) -> Vec<Theory> {
        let paired = self.lessons.iter().positions(|lesson| lesson.is_paired);
        let pairs = paired.array_combinations().map(|[common, rare]| vec![rare, common]);
        let pairs = pairs.filter(|pair| self.lessons[pair[0]].name != self.lessons[pair[1]].name);
        self.single_theories().into_iter().chain(pairs).collect()
    }

    /// The theories that give exactly `number` on the job's input. It fails on too large a map.
    pub fn giving(&self, part: Part, number: u64) -> Result<Vec<Theory>> {
        let theories = self.theories();
        let numbers = self.tutor.numbers(&self.job.input, part, &theories)?;
        let theories = theories.into_iter().zip(numbers);
        Ok(theories.filter(|theory| theory.1 == Some(number)).map(|theory| theory.0).collect())
    }

    /// The theories that fit, without the pairs in which one mistake is enough.
    pub fn simplest(&self, fits: &[Theory]) -> Vec<Theory> {
        let is_enough = |&i: &usize| {
            fits.iter().any(|fit| fit.len() == 1 && self.name(fit) == self.lessons[i].name)
        };
        fits.iter().filter(|fit| fit.len() == 1 || !fit.iter().any(is_enough)).cloned().collect()
    }

    pub fn name(&self, theory: &Theory) -> String {
        theory.iter().map(|&i| self.lessons[i].name).join("+")
    }
}
