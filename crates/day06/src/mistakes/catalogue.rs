//! Each mistake, with its name and how to mend it.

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
}

impl Mistake {
    /// Every mistake, from the most common.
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

    /// Whether it changes how a trial goes, rather than which cells are tried or counted.
    pub(super) fn changes_trials(self) -> bool {
        !matches!(
            self,
            Self::StartCell
                | Self::NoTrialAfterTurn
                | Self::CountVisits
                | Self::NoLastCell { .. }
                | Self::CountSteps { .. }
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
            Self::NoLastCell { .. } => (
                "no-last-cell",
                "The cell from which the guard leaves the map is neither counted nor tried. \
                Record each cell before you check whether the next one is off the map. (In part 1, \
                leaving out her start gives the same count.)",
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
        }
    }
}
