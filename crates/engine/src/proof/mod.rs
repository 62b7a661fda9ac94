//! What the provers of every family have in common. Each family has its own provers.

mod win_bounds;
mod win_in_n;

pub(crate) use self::win_bounds::WinBounds;
pub(crate) use self::win_in_n::WinInNProver;
