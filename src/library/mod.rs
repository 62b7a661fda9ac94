//! Recent games.

mod recent_games;
mod recent_games_button;

pub(crate) use self::recent_games::RecentGames;
pub(crate) use self::recent_games_button::RecentGamesButton;
