//! The threat that the shapes on the four lines through a cell make together.

use super::shape::Shape;

/// A shape as counters that can be added over the four lines.
pub(super) type Tally = u16;

const SUPPORT: Tally = 1;
const OPEN_THREE: Tally = 1 << 3;
/// An open four counts as two.
const FOUR: Tally = 1 << 6;
const FIVE: Tally = 1 << 10;
const TALLIES: usize = 1 << 13;

/// Renju forbids an overline. It counts as two fours, so that it is among the cells that are checked for a foul.
pub(super) const OVERLINE: Tally = 2 * FOUR;

pub(super) const fn tally(shape: Shape) -> Tally {
    match shape {
        Shape::Dead | Shape::Remote | Shape::One | Shape::OpenOne | Shape::Two => 0,
        Shape::OpenTwo | Shape::Three => SUPPORT,
        Shape::OpenThree => OPEN_THREE,
        Shape::Four => FOUR,
        Shape::OpenFour => 2 * FOUR,
        Shape::Five => FIVE,
    }
}

pub(super) const fn makes_four(tally: Tally) -> bool {
    tally >= FOUR
}

/// The strongest threat that a mark on a cell would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Threat {
    Minor,
    DoubleThree,
    /// A four with no follow-up on another line.
    LoneFour,
    /// A four, plus an open two or a three on another line, which may give more fours.
    SupportedFour,
    FourThree,
    /// Two cells to win on, whether in one line or two.
    OpenFour,
    Five,
}

static BY_TALLY: [Threat; TALLIES] = {
    let mut table = [Threat::Minor; TALLIES];
    let mut sum = 0;
    while sum < TALLIES as Tally {
        table[sum as usize] = match (sum / FIVE, sum % FIVE / FOUR, sum % FOUR / OPEN_THREE, sum % OPEN_THREE)
        {
            (1.., ..) => Threat::Five,
            (_, 2.., ..) => Threat::OpenFour,
            (_, 1, 1.., _) => Threat::FourThree,
            (_, 1, _, 1..) => Threat::SupportedFour,
            (_, 1, ..) => Threat::LoneFour,
            (_, _, 2.., _) => Threat::DoubleThree,
            _ => Threat::Minor,
        };
        sum += 1;
    }
    table
};

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    #[inline(always)]
    pub(super) fn of(total: Tally) -> Self {
        BY_TALLY[usize::from(total) % TALLIES]
    }
}
