//! Typed requests to the page's search worker, and its replies. They travel as JSON.
//!
//! The page links only these types and not [`answer`], so no search ends up in it.

mod clock;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_engine::{Budget, Hint, Mistake, Value, analyze, choose_move, hint, review_move};
use tictactoe_game::{Cell, Game, Level};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// A review asks about every move of a game, so each gets less.
const REVIEW_TIME: Duration = Duration::from_millis(400);
/// The same position always gets the same hint.
const HINT_SEED: u64 = 0;

/// What the page wants to know about a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Request {
    /// The computer's move.
    Move {
        /// The game so far.
        game: Game,
        /// How well to play.
        level: Level,
        /// Picks among equal moves.
        seed: u32,
    },
    /// What can be proved about each move.
    Values(Game),
    /// A best move and its reason.
    Hint(Game),
    /// Whether the last move was a mistake.
    Review(Game),
}

/// The answer to the [`Request`] of the same name. A finished game has no move and no hint.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Reply {
    /// Where to play.
    Move(Option<Cell>),
    /// Every legal move, in reading order.
    Values(Vec<(Cell, Value)>),
    /// Where to play, and why.
    Hint(Option<Hint>),
    /// The mistake, if there was one.
    Review(Option<Mistake>),
}

/// Searches for as long as the request deserves, by `clock`.
pub fn answer(request: &Request, clock: &dyn Fn() -> Duration) -> Reply {
    let clock = &clock::awake(clock);
    let budget = Budget::timed(THINKING_TIME, clock);
    match request {
        Request::Move { game, level, seed } => {
            Reply::Move(choose_move(&game.position(), *level, (*seed).into(), budget))
        }
        Request::Values(game) => Reply::Values(analyze(&game.position(), budget).moves().to_vec()),
        Request::Hint(game) => Reply::Hint(hint(&game.position(), HINT_SEED, budget)),
        Request::Review(game) => {
            let last = game.moves().len().checked_sub(1);
            Reply::Review(last.and_then(|plies| review_move(game, plies, Budget::timed(REVIEW_TIME, clock))))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(notation: &str) -> Game {
        notation.parse().unwrap()
    }

    #[test]
    fn requests_and_replies_arrive_as_they_were_sent() {
        for request in [
            Request::Move { game: game("3x3:a1"), level: Level::Hard, seed: u32::MAX },
            Request::Values(game("3x3:a1,a2,b1,b2")),
            Request::Hint(game("3x3:a1,a2,b1,b2")),
            Request::Hint(game("ultimate:d4,b2,f6,h8")),
            Request::Review(game("3x3:a1,b1")),
            Request::Review(game("3x3:")),
        ] {
            let sent = serde_json::to_string(&request).unwrap();
            assert_eq!(serde_json::from_str::<Request>(&sent).unwrap(), request);

            let ticks = std::cell::Cell::new(0);
            let reply = answer(&request, &|| Duration::from_millis(ticks.replace(ticks.get() + 50)));
            let sent = serde_json::to_string(&reply).unwrap();
            assert_eq!(serde_json::from_str::<Reply>(&sent).unwrap(), reply);
        }
    }

    #[test]
    fn a_reply_holds_values_and_no_prose() {
        let reply = answer(&Request::Hint(game("3x3:a1,b2,b1")), &Duration::default);
        assert_eq!(serde_json::to_string(&reply).unwrap(), r#"{"Hint":{"cell":"c1","reason":"Blocks"}}"#);
    }

    #[test]
    fn time_spent_suspended_is_not_taken_from_the_search() {
        let readings_with = |suspension: Duration| {
            let readings = std::cell::Cell::new(0);
            let clock = || {
                let count = readings.replace(readings.get() + 1);
                Duration::from_millis(count) + if count > 10 { suspension } else { Duration::ZERO }
            };
            answer(&Request::Move { game: game("ultimate:e5"), level: Level::Hard, seed: 1 }, &clock);
            readings.get()
        };
        assert!(readings_with(Duration::ZERO) >= 1000);
        assert!(readings_with(Duration::from_secs(15)) >= 900);
    }

    #[test]
    fn an_impossible_game_is_not_a_request() {
        assert!(serde_json::from_str::<Request>(r#"{"Hint":"3x3k3:z9"}"#).is_err());
    }
}
