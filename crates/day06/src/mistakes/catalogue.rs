//! Each mistake, with its name and how to mend it.

use itertools::iproduct;

use super::way_out::{Cap, Counter};

/// One rule that a solver gets wrong. A *trial* is a walk with one rock added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// The rock goes ahead of her at every step, and the trial starts from there.
    MidWalk,
    /// After a turn she moves without looking.
    TurnAndStep,
    /// The cell ahead counts if the line to her right meets her earlier way.
    LookRight,
    /// The start cell is tried too.
    StartCell,
    /// The first step of each leg is not tried.
    NoTrialAfterTurn,
    /// A cell counts once for each time that she enters it.
    CountVisits,
    /// In a trial she turns right, but no rock is added.
    RockNotPlaced,
    /// The cell from which she leaves is neither counted nor tried.
    NoLastCell {
        /// Whether it is left out although she has stood on it before.
        even_if_crossed: bool,
    },
    /// Part 1 counts steps.
    CountSteps {
        /// Whether the step off the map counts too.
        with_last: bool,
    },
    /// She walks on past the top and left edges, and sees the far side of the map there.
    WrapAround,
    /// Two turns on one cell are taken for a loop.
    SameCellTwice,
    /// Two turns at one rock are taken for a loop.
    SameRockTwice,
    /// A loop counts only if the new rock is part of it.
    MustHitAgain,
    /// Her start counts only if she comes back to it.
    NoFirstCell,
    /// Only her last heading on each cell is kept, so a trial can miss its loop and never end.
    LastHeading,
    /// A cell's key is its two coordinates with nothing between them.
    CollidingKeys {
        /// Whether the row comes before the column.
        row_first: bool,
        /// Whether a trial keeps a key only at each turn, and not at each step.
        at_turns: bool,
    },
    /// A trial is taken for a loop once it has gone on for some time.
    Cap(Cap),
}

impl Mistake {
    /// The mistakes that are also tried in pairs, from the most common.
    pub const ALL: [Self; 15] = [
        Self::MidWalk,
        Self::TurnAndStep,
        Self::LookRight,
        Self::StartCell,
        Self::NoTrialAfterTurn,
        Self::CountVisits,
        Self::RockNotPlaced,
        Self::NoLastCell { even_if_crossed: false },
        Self::NoLastCell { even_if_crossed: true },
        Self::CountSteps { with_last: false },
        Self::CountSteps { with_last: true },
        Self::WrapAround,
        Self::SameCellTwice,
        Self::SameRockTwice,
        Self::MustHitAgain,
    ];

    /// The other mistakes. Most have so many variants that some pair would fit any number.
    pub fn unpaired() -> impl Iterator<Item = Self> {
        let steps = [50, 100, 200, 500, 10_000].into_iter().chain((1000..=8000).step_by(1000));
        let steps = iproduct!([Counter::Steps, Counter::Moves], steps.map(Some).chain([None]));
        let turns = [10, 20, 50, 100, 150, 200].map(|limit| (Counter::Turns, Some(limit)));
        let caps = iproduct!([false, true], steps.chain(turns), 0..=2);
        let caps = caps.map(|(tries_every_cell, (counter, limit), first)| {
            Self::Cap(Cap { counter, first, limit, tries_every_cell })
        });
        let keys = iproduct!([false, true], [false, true]);
        let keys = keys.map(|(at_turns, row_first)| Self::CollidingKeys { row_first, at_turns });
        [Self::NoFirstCell, Self::LastHeading].into_iter().chain(keys).chain(caps)
    }

    /// Whether it changes how a trial goes, rather than which cells are tried or counted.
    pub(super) fn changes_trials(self) -> bool {
        !matches!(
            self,
            Self::StartCell
                | Self::NoTrialAfterTurn
                | Self::CountVisits
                | Self::NoLastCell { .. }
                | Self::CountSteps { .. }
                | Self::NoFirstCell
                | Self::LastHeading
                | Self::Cap(..)
        )
    }

    /// Its name, and what goes wrong and how to mend it.
    pub fn lesson(self) -> (&'static str, &'static str) {
        match self {
            Self::MidWalk => (
                "mid-walk",
                "The rock is put ahead of the guard in mid-walk, even on a cell that she has \
                crossed. But it is there from her first step, and would have turned her earlier. \
                Start each trial from her start, or try a cell only when she first meets it.",
            ),
            Self::TurnAndStep => (
                "turn-and-step",
                "After a turn the guard steps without looking, and so walks through a second \
                rock. In each round either turn or step, never both.",
            ),
            Self::LookRight => (
                "look-right",
                "A rock counts only if the line to the guard's right meets her earlier way. But a \
                loop may take many turns, over ground that she has never walked. Place the rock, \
                and follow her until she leaves or repeats a cell and heading.",
            ),
            Self::StartCell => (
                "start-cell",
                "The guard's own start is tried as a place for the rock. The puzzle rules that \
                cell out, so skip it.",
            ),
            Self::NoTrialAfterTurn => (
                "no-trial-after-turn",
                "The first cell of each straight leg is never tried, as happens when one round \
                both turns and steps. Collect all visited cells first, and then try each.",
            ),
            Self::CountVisits => (
                "count-visits",
                "A cell counts each time that the guard enters it. Collect the cells in a set, \
                without her heading.",
            ),
            Self::RockNotPlaced => (
                "rock-not-placed",
                "A trial only turns the guard right, and adds no rock, so she can later walk \
                through its cell. Put the rock on the map for the whole trial, and start each \
                trial from her start with nothing remembered.",
            ),
            Self::NoLastCell { .. } | Self::NoFirstCell => (
                "no-last-cell",
                "A cell at one end of the patrol is left out: the one from which the guard leaves, \
                or in part 1 her start. Record each cell that she stands on, from the first, \
                before you check whether the next one is off the map.",
            ),
            Self::CountSteps { .. } => (
                "count-steps",
                "Steps are counted, but the guard crosses some cells more than once. Count the \
                distinct cells, her start included.",
            ),
            Self::WrapAround => (
                "wrap-around",
                "A negative index reads the far side of the map, as it does in Python, so the \
                guard walks on past the top and left edges. Check all four edges yourself.",
            ),
            Self::SameCellTwice => (
                "same-cell-twice",
                "Two turns on one cell are taken for a loop, but the guard may face another way \
                the second time. Remember her heading with the cell.",
            ),
            Self::SameRockTwice => (
                "same-rock-twice",
                "Two bumps into one rock are taken for a loop, but the guard may come from \
                another side the second time. Remember her heading with the rock.",
            ),
            Self::MustHitAgain => (
                "must-hit-again",
                "A loop counts only if the guard comes back to the new rock. But one bump can \
                send her into a loop among the old rocks. Any repeated cell and heading is a loop.",
            ),
            Self::LastHeading => (
                "last-heading",
                "Each cell keeps only the guard's last heading, so a loop that runs to and fro \
                along one line is never noticed. Keep a set of cells with their headings.",
            ),
            Self::CollidingKeys { .. } => (
                "colliding-keys",
                "Two coordinates are joined into one key with nothing between them, so 1,23 and \
                12,3 are taken for the same cell. Use a pair as the key, or put a comma in.",
            ),
            Self::Cap(cap) => (
                if cap.counter == Counter::Turns { "turn-cap" } else { "step-cap" },
                "A trial is taken for a loop once it has gone on for some time, but some ways out \
                are longer than that. Stop only when a cell and heading come a second time.",
            ),
        }
    }
}
