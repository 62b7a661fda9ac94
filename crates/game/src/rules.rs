//! Which game is played: the board's size, the winning length and the variant.

use std::fmt;
use std::str::FromStr;

use crate::cell::{Cell, count};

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
    width: u8,
    height: u8,
    in_a_row: u8,
    variant: Variant,
}

/// What decides a game, whatever the size of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// A line wins.
    Standard,
    /// A line loses.
    Misere,
    /// A line of small boards wins.
    Ultimate,
    /// A line wins, but a side's fourth mark takes the place of its oldest.
    Vanishing,
}

/// Why some numbers or text do not describe a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The text has none of the known forms.
    #[error("unknown board; write one like 3x3k3, 4x4k4-misere, gomoku or ultimate")]
    Unreadable,
    /// A side is too short or too long.
    #[error("the width and height must each be from 3 to 15")]
    Size,
    /// The winning length does not suit the board.
    #[error("the number in a row must be from 3 to the longer side, which is {longer_side}")]
    InARow {
        /// The most that would fit.
        longer_side: u8,
    },
    /// The two variants do not combine.
    #[error("misère does not apply to Ultimate")]
    MisereUltimate,
    /// Nor do these two.
    #[error("misère does not apply to Vanishing")]
    MisereVanishing,
    /// Marks were to vanish on some other board.
    #[error("marks vanish only on the 3×3 board")]
    VanishingSize,
}

impl Rules {
    /// The shortest side, and the shortest winning line.
    const MIN_SIDE: u8 = 3;
    /// The longest side.
    pub const MAX_SIDE: u8 = 15;
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self::standard(3, 3, 3);
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::standard(15, 15, 5);
    /// Nine small boards on a 9×9 grid.
    pub const ULTIMATE: Self = Self { variant: Variant::Ultimate, ..Self::standard(9, 9, 3) };
    /// 3×3, with three marks each.
    pub const VANISHING: Self = Self { variant: Variant::Vanishing, ..Self::CLASSIC };

    const fn standard(width: u8, height: u8, in_a_row: u8) -> Self {
        Self { width, height, in_a_row, variant: Variant::Standard }
    }

    /// A board on which `in_a_row` marks in a line win.
    ///
    /// # Errors
    /// Unless each side is 3 to 15 and `in_a_row` is 3 to the longer side.
    pub fn new(width: u8, height: u8, in_a_row: u8) -> Result<Self, RulesError> {
        let longer_side = width.max(height);
        if width.min(height) < Self::MIN_SIDE || longer_side > Self::MAX_SIDE {
            return Err(RulesError::Size);
        }
        if !(Self::MIN_SIDE..=longer_side).contains(&in_a_row) {
            return Err(RulesError::InARow { longer_side });
        }
        Ok(Self::standard(width, height, in_a_row))
    }

    /// The same board, where completing a line loses (`true`) or wins (`false`).
    ///
    /// # Errors
    /// Ultimate and Vanishing have no misère form.
    pub fn with_misere(self, misere: bool) -> Result<Self, RulesError> {
        match (self.variant, misere) {
            (Variant::Ultimate, true) => Err(RulesError::MisereUltimate),
            (Variant::Vanishing, true) => Err(RulesError::MisereVanishing),
            (Variant::Standard, true) => Ok(Self { variant: Variant::Misere, ..self }),
            (Variant::Misere, false) => Ok(Self { variant: Variant::Standard, ..self }),
            (Variant::Misere, true) | (_, false) => Ok(self),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many marks make a line.
    pub const fn in_a_row(self) -> u8 {
        self.in_a_row
    }

    /// What decides the game.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether completing a line loses.
    pub const fn is_misere(self) -> bool {
        matches!(self.variant, Variant::Misere)
    }

    /// Whether the grid is nine small boards.
    pub const fn is_ultimate(self) -> bool {
        matches!(self.variant, Variant::Ultimate)
    }

    /// Whether a side's oldest mark makes way for its fourth.
    pub const fn is_vanishing(self) -> bool {
        matches!(self.variant, Variant::Vanishing)
    }

    /// After so many moves in all, a game with no line is a tie. A board that fills up needs no limit.
    pub(crate) const fn move_limit(self) -> Option<usize> {
        if self.is_vanishing() { Some(60) } else { None }
    }

    /// Width times height.
    pub const fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell at these coordinates, counted from 0, if it is on the board.
    pub fn cell(self, column: i32, row: i32) -> Option<Cell> {
        let cell = Cell::new(u8::try_from(column).ok()?, u8::try_from(row).ok()?);
        self.contains(cell).then_some(cell)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.width * self.height).map(move |index| Cell::new(index % self.width, index / self.width))
    }

    /// Whether a newcomer needs to be told more than what wins.
    pub const fn has_extra_rules(self) -> bool {
        match self.variant {
            Variant::Standard | Variant::Misere => false,
            Variant::Ultimate | Variant::Vanishing => true,
        }
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// The same board in the variant that `word` names, in lower case.
    fn with_variant(self, word: &str) -> Result<Self, RulesError> {
        match word {
            "misere" | "misère" | "misÈre" | "mise\u{300}re" if !self.is_misere() => self.with_misere(true),
            "vanishing" if self == Self::CLASSIC => Ok(Self::VANISHING),
            "vanishing" if self.is_misere() => Err(RulesError::MisereVanishing),
            "vanishing" if !self.is_vanishing() => Err(RulesError::VanishingSize),
            _ => Err(RulesError::Unreadable),
        }
    }

    /// Reads `WxH` or `WxHkK`, in lower case.
    fn read_size(text: &str) -> Result<Self, RulesError> {
        let number = |digits: &str| {
            let number = count(digits.trim()).ok_or(RulesError::Unreadable)?;
            Ok(u8::try_from(number).unwrap_or(u8::MAX))
        };
        let (width, rest) = text.split_once(['x', '×']).ok_or(RulesError::Unreadable)?;
        let (height, in_a_row) = rest.split_once('k').map_or((rest, None), |(h, k)| (h, Some(k)));
        let (width, height) = (number(width)?, number(height)?);
        let usual = match width.min(height) {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        };
        Self::new(width, height, in_a_row.map_or(Ok(usual), number)?)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = crate::normalize_input(text).to_ascii_lowercase();
        let mut words = text.split('-').map(str::trim);
        let board = match words.next().unwrap_or_default() {
            "classic" => Self::CLASSIC,
            "gomoku" => Self::GOMOKU,
            "ultimate" => Self::ULTIMATE,
            "vanishing" => Self::VANISHING,
            size => Self::read_size(size)?,
        };
        words.try_fold(board, Self::with_variant)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.variant {
            Variant::Ultimate => return f.write_str("ultimate"),
            Variant::Misere => "-misere",
            Variant::Vanishing => "-vanishing",
            Variant::Standard => "",
        };
        write!(f, "{}x{}k{}{suffix}", self.width, self.height, self.in_a_row)
    }
}
