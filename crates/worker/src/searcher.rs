//! Answering requests a slice of time at a time, so that the page can withdraw one and keep the engine.

use std::time::Duration;

use tictactoe_engine::{Budget, Engine};

use crate::{Reply, Request, clock};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// The longest that a withdrawn request holds up the next.
const SLICE: Duration = Duration::from_millis(100);
/// A review asks about every move of a game, so each gets less. Its steps depend on each other, so it is
/// one slice.
const REVIEW_TIME: Duration = Duration::from_millis(400);
/// Of two moves that are as good, a hint always gives the same.
const HINT_SEED: u64 = 0;

/// An engine, and the request that it is working on.
#[derive(Debug, Default)]
pub struct Searcher {
    engine: Engine,
    request: Option<Request>,
    time_left: Duration,
}

impl Searcher {
    /// Takes up a request, in place of any other.
    pub fn begin(&mut self, request: Request) {
        (self.request, self.time_left) = (Some(request), THINKING_TIME);
    }

    /// Searches for a slice of time by `clock`, and replies if the request has had what it deserves.
    pub fn work(&mut self, clock: &dyn Fn() -> Duration) -> Option<Reply> {
        let (engine, clock) = (&mut self.engine, &clock::awake(clock));
        let budget = Budget::timed(SLICE.min(self.time_left), clock);
        let reply = match self.request.as_ref()? {
            Request::Move { game, level, seed } => {
                Reply::Move(engine.choose_move(&game.position(), *level, (*seed).into(), budget))
            }
            Request::Values(game) => Reply::Values(engine.analyze(&game.position(), budget).moves().to_vec()),
            Request::Hint(game) => Reply::Hint(engine.hint(&game.position(), HINT_SEED, budget)),
            Request::Review(game) => {
                let (last, budget) = (game.moves().len().checked_sub(1), Budget::timed(REVIEW_TIME, clock));
                return Some(Reply::Review(last.and_then(|plies| engine.review_move(game, plies, budget))));
            }
        };
        self.time_left = self.time_left.saturating_sub(clock());
        (self.time_left.is_zero() || !engine.was_cut_short()).then_some(reply)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_game::{Game, Level};

    use super::*;

    fn answer(request: &Request, clock: &dyn Fn() -> Duration) -> Reply {
        let mut searcher = Searcher::default();
        searcher.begin(request.clone());
        std::iter::repeat_with(|| searcher.work(clock)).flatten().next().unwrap()
    }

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
    fn a_search_comes_up_for_air_and_can_be_left_for_another() {
        let now = std::cell::Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_millis(1));
        let mut searcher = Searcher::default();
        searcher.begin(Request::Values(game("gomoku:h8,h9,i9,g7")));
        assert_eq!(searcher.work(&clock), None);
        assert!(now.get() < 2 * SLICE);

        searcher.begin(Request::Move { game: game("3x3:a1,a2,b1,b2"), level: Level::Hard, seed: 1 });
        assert_eq!(searcher.work(&clock), Some(Reply::Move("c1".parse().ok())));
    }

    #[test]
    fn an_impossible_game_is_not_a_request() {
        assert!(serde_json::from_str::<Request>(r#"{"Hint":"3x3k3:z9"}"#).is_err());
    }
}
