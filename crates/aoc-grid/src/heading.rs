//! The four directions of travel.

/// A direction of travel. Headings sort clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Heading {
    /// Clockwise from north, so that `ALL[heading as usize] == heading`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading in which one of the arrows `^>v<` points.
    ///
    /// ```
    /// # use aoc_grid::Heading;
    /// let moves: Vec<_> = "<v\n".bytes().filter_map(Heading::from_arrow).collect();
    /// assert_eq!(moves, [Heading::West, Heading::South]);
    /// ```
    pub fn from_arrow(arrow: u8) -> Option<Self> {
        b"^>v<".iter().position(|&known| known == arrow).map(|i| Self::ALL[i])
    }

    /// The heading after a right turn.
    #[must_use]
    #[inline]
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading after a left turn.
    #[must_use]
    #[inline]
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The heading after turning round.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// Whether a step changes `y` rather than `x`.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// Whether a step makes a coordinate larger.
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::East | Self::South)
    }
}
