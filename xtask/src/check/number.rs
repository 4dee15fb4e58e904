//! From a wrong number to the mistakes that give it.

use anyhow::{Context, Result};

use super::case::Case;
use super::report::{Conclusion, Report};
use crate::answer::Part;
use crate::input::{Input, Source};
use crate::ui;

pub fn check(case: &Case<'_>, number: u64) -> Result<Report> {
    let input = &case.job.input;
    let got = Some(number as i64);
    let answer = |part| Ok((part, case.right(input, part)?));
    let answers: Vec<_> = case.parts().into_iter().map(answer).collect::<Result<_>>()?;
    if let Some(&(part, _)) = answers.iter().find(|answer| answer.1 == number) {
        let mut report = Report::new(part, Conclusion::Right).with_answers(number, got);
        report.say(format!("{number} is the right answer to {part}."));
        return Ok(report);
    }

    // The report is on the part with the simplest explanation, or else with the nearer answer.
    let parts = answers.into_iter().map(|(part, right)| (part, right, case.giving(part, number)));
    let best = parts.min_by_key(|(_, right, fits)| {
        let mistakes = fits.iter().flatten().map(Vec::len).min();
        (mistakes.unwrap_or(usize::MAX), right.abs_diff(number))
    });
    let (part, right, fits) = best.context("there is no part to check")?;
    let mut report = Report::new(part, Conclusion::Wrong).with_answers(right, got);
    let off = right.abs_diff(number);
    let side = if number > right { "high" } else { "low" };
    report.say(format!("The answer to {part} is {right}, so {number} is {off} too {side}."));

    let example = case.job.day.example().filter(|_| input.source != Source::Example);
    for other in Part::BOTH {
        // A program may have the example's own rules built in, or those of a real input.
        let both = |text| [Input::new(Source::Example, text), Input::generated(text)];
        let mut examples = example.into_iter().flat_map(both);
        if case.right(input, other)? == number {
            report.say(format!("{number} is the right answer to {other}."));
        } else if examples.any(|example| case.right(&example, other).is_ok_and(|n| n == number)) {
            report.say(format!(
                "{number} is the example's answer to {other}. \
                Does your solver still read the example?"
            ));
            break;
        }
    }
    report.blame_for(case, fits, "number");
    if report.mistakes.is_empty() {
        let command =
            format!("{} check {} --dir FOLDER -- COMMAND", ui::program(), case.job.day.number());
        report.say(format!("To find a small map on which your solver is wrong, run:\n  {command}"));
    }
    Ok(report)
}
