//! Why rules are refused.

/// Why some numbers or text do not describe a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The text has none of the known forms.
    #[error("unknown board; write one like 3x3k3, 4x4k4-misere, gomoku, renju or ultimate")]
    Unreadable,
    /// A side is too short or too long.
    #[error("the width and height must each be from 3 to 20")]
    Size,
    /// The winning length does not suit the board.
    #[error("the number in a row must be from 3 to the longer side, which is {longer_side}")]
    InARow {
        /// The most that would fit.
        longer_side: u8,
    },
    /// Ultimate has no misère form.
    #[error("misère does not apply to Ultimate")]
    MisereUltimate,
    /// Vanishing has no misère form.
    #[error("misère does not apply to Vanishing")]
    MisereVanishing,
    /// Vanishing was asked for on a board other than 3×3.
    #[error("marks vanish only on the 3×3 board")]
    VanishingSize,
    /// Exactly five and Renju have no misère form.
    #[error("misère does not apply to exactly five or Renju")]
    MisereGomoku,
    /// Exactly five or Renju was asked for on another kind of board.
    #[error("exactly five and Renju need five in a row, and sides of 9 or more")]
    GomokuSize,
}
