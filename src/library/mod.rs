//! Recent games.

mod recent_games;
mod recent_list;

pub(crate) use self::recent_games::{RecentGames, RecentPreview};
