//! Which game is played: the board's size, the winning length and the variant.

use crate::dimensions::Dimensions;
use crate::variants::{Ultimate, Vanishing, Variant};
use crate::{Cell, RulesError};

/// A board and what wins on it. Every value is playable.
///
/// ```
/// use tictactoe_game::Rules;
///
/// let rules: Rules = "7×6".parse()?;
/// assert_eq!(rules, Rules::new(7, 6, 4)?);
/// assert_eq!(rules.with_misere(true)?.to_string(), "7x6k4-misere");
/// # Ok::<(), tictactoe_game::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    dimensions: Dimensions,
    variant: Variant,
}

impl Rules {
    /// The longest side.
    pub const MAX_SIDE: u8 = Dimensions::MAX_SIDE;
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self::standard(Dimensions::square(3, 3));
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::standard(Dimensions::square(15, 5));
    /// 15×15, where the first side has forbidden moves.
    pub const RENJU: Self = Self { variant: Variant::Renju, ..Self::GOMOKU };
    /// Nine small boards on a 9×9 grid.
    pub const ULTIMATE: Self = Self { dimensions: Ultimate::DIMENSIONS, variant: Variant::Ultimate };
    /// 3×3, with three marks each.
    pub const VANISHING: Self = Self { dimensions: Vanishing::DIMENSIONS, variant: Variant::Vanishing };

    pub(crate) const fn standard(dimensions: Dimensions) -> Self {
        Self { dimensions, variant: Variant::Standard }
    }

    /// A board on which `in_a_row` marks in a line win.
    ///
    /// # Errors
    /// Unless each side is 3 to 20 and `in_a_row` is 3 to the longer side.
    pub fn new(width: u8, height: u8, in_a_row: u8) -> Result<Self, RulesError> {
        Dimensions::new(width, height, in_a_row).map(Self::standard)
    }

    /// The same board, where completing a line loses (`true`) or wins (`false`).
    ///
    /// # Errors
    /// Only plain k in a row has a misère form.
    pub fn with_misere(self, misere: bool) -> Result<Self, RulesError> {
        match (self.is_misere(), misere) {
            (false, true) => self.with_variant(Variant::Misere),
            (true, false) => Ok(Self::standard(self.dimensions)),
            (true, true) | (false, false) => Ok(self),
        }
    }

    /// The same board in another variant. Variants do not combine, so this works only on standard rules.
    pub(crate) fn with_variant(self, variant: Variant) -> Result<Self, RulesError> {
        if let (Variant::Misere, other) | (other, Variant::Misere) = (self.variant, variant)
            && let Some(error) = other.spec().misere_error
        {
            return Err(error);
        }
        (variant.spec().check_dimensions)(self.dimensions)?;
        if self.variant != Variant::Standard {
            return Err(RulesError::Unreadable);
        }
        Ok(Self { variant, ..self })
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.dimensions.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.dimensions.height
    }

    /// How many marks make a line.
    pub const fn in_a_row(self) -> u8 {
        self.dimensions.in_a_row
    }

    /// What decides the game.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether the variant is [`Variant::Misere`].
    pub const fn is_misere(self) -> bool {
        matches!(self.variant, Variant::Misere)
    }

    /// Whether the variant is [`Variant::Ultimate`].
    pub const fn is_ultimate(self) -> bool {
        matches!(self.variant, Variant::Ultimate)
    }

    /// Whether the variant is [`Variant::Vanishing`].
    pub const fn is_vanishing(self) -> bool {
        matches!(self.variant, Variant::Vanishing)
    }

    /// Whether a newcomer needs to be told more than what wins.
    pub const fn has_extra_rules(self) -> bool {
        self.variant.spec().has_extra_rules
    }

    /// Width times height.
    pub const fn cell_count(self) -> usize {
        self.dimensions.cell_count()
    }

    /// The cell at these coordinates, counted from 0, if it is on the board.
    pub fn cell(self, column: i32, row: i32) -> Option<Cell> {
        self.dimensions.cell(column, row)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.dimensions.cells()
    }

    pub(crate) const fn dimensions(self) -> Dimensions {
        self.dimensions
    }
}
