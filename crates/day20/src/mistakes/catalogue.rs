//! Each mistake, with its name and how to mend it.

/// The longest cheat that [`Mistake::WrongReach`] tries.
const MAX_WRONG_REACH: usize = 50;

/// One rule that a solver gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// Every saving counts.
    NoThreshold,
    /// A cheat takes this time, however many moves it has.
    FreeCheat(u8),
    /// A cheat's moves are added to its saving.
    AddedLength,
    /// The longest cheat has this many moves.
    WrongReach(usize),
    /// A cheat goes through walls only, and ends on the first track cell.
    WallsOnly,
    /// No cheat starts on `S`.
    NoStart,
    /// No cheat ends on `E`.
    NoEnd,
    /// Only cheats of exactly the longest length count.
    ExactLength,
    /// A cheat must save more than the least saving.
    StrictSaving,
    /// The moves across and the moves down are each limited, but not their sum.
    SquareReach,
    /// The moves across and down run from minus the reach to one less than the reach.
    HalfOpenRange,
    /// Each pair of cells counts twice.
    BothDirections,
}

impl Mistake {
    /// Every mistake, from the most common.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::NoThreshold];
        all.extend((0..=2).map(Self::FreeCheat));
        all.push(Self::AddedLength);
        all.extend((1..=MAX_WRONG_REACH).map(Self::WrongReach));
        all.extend([Self::WallsOnly, Self::NoStart, Self::NoEnd, Self::ExactLength]);
        all.extend([Self::StrictSaving, Self::SquareReach, Self::HalfOpenRange]);
        all.push(Self::BothDirections);
        all
    }

    /// Its name, and what goes wrong and how to mend it.
    pub fn lesson(self) -> (&'static str, String) {
        let (name, advice): (_, &str) = match self {
            Self::NoThreshold => (
                "no-threshold",
                "Every cheat that saves any time is counted. Count only those that reach the \
                least saving, which is 100 picoseconds on a real input.",
            ),
            Self::FreeCheat(time) => (
                "free-cheat",
                &format!(
                    "Every cheat is taken to last {time} picoseconds. But each of its moves takes \
                    one, so subtract the Manhattan distance between its ends from the saving."
                ),
            ),
            Self::AddedLength => (
                "added-length",
                "The cheat's own moves are added to its saving. They take time, so subtract them.",
            ),
            Self::WrongReach(reach) => (
                "wrong-reach",
                &format!(
                    "Cheats of up to {reach} moves are counted. The puzzle allows up to and \
                    including 2 moves in part 1, and 20 in part 2."
                ),
            ),
            Self::WallsOnly => (
                "walls-only",
                "A cheat is followed through walls only, and ends on the first track cell. But it \
                may cross track too, so needs no search: take any track cell within reach.",
            ),
            Self::NoStart => (
                "no-start",
                "No cheat starts on S. It is track like any other cell, with a time of 0; see \
                that it is in your path, and that a 0 is not taken for a wall.",
            ),
            Self::NoEnd => (
                "no-end",
                "No cheat ends on E. It is track like any other cell; see that it is in your path.",
            ),
            Self::ExactLength => (
                "exact-length",
                "Only cheats of exactly the longest length are counted. Shorter ones count too.",
            ),
            Self::StrictSaving => (
                "strict-saving",
                "Cheats that save exactly the least saving are left out. Either `>` stands where \
                `>=` should, or each cheat is charged one move too many.",
            ),
            Self::SquareReach => (
                "square-reach",
                "The moves across and the moves down are each limited, which makes a square. \
                Limit their sum, which makes a diamond.",
            ),
            Self::HalfOpenRange => (
                "half-open-range",
                "The offsets stop one short, as in `range(-20, 20)`, so the longest cheats \
                straight right and straight down are missed. Include the upper end.",
            ),
            Self::BothDirections => (
                "both-directions",
                "Each pair of cells is counted twice, as happens when the difference of their \
                times is taken without its sign. Only the cheat towards the end saves time.",
            ),
        };
        (name, advice.to_owned())
    }
}
