//! The options that change day 20's rules.

use clap::{Args, value_parser};
use day20::Rules;

use crate::answer::Part;
use crate::input::{Input, Source};

#[derive(Args, Clone, Copy, Default)]
pub struct ChosenRules {
    /// The longest cheat in part 2 [default: 20]
    #[arg(long, value_name = "N")]
    pub max_cheat: Option<u64>,
    /// The least saving that counts [default: 100, or 50 on the example]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub min_saving: Option<u64>,
}

impl ChosenRules {
    /// The rules of `part` on `input`.
    pub fn of(self, input: &Input, part: Part) -> Rules {
        let usual =
            if input.source == Source::Example { day20::EXAMPLE_RULES } else { Rules::PART_2 };
        let max_cheat = match part {
            Part::One => Rules::PART_1.max_cheat,
            Part::Two => self.max_cheat.unwrap_or(usual.max_cheat),
        };
        Rules { max_cheat, min_saving: self.min_saving.unwrap_or(usual.min_saving) }
    }
}
