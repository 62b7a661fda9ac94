//! The messages between the page and its search worker, as lines of words.
//!
//! The page links only the writing of requests and the reading of replies, so no search ends up in it.

mod clock;

use std::fmt;
use std::time::Duration;

use tictactoe_engine::{Budget, Value, analyze, choose_move, hint, review_move};
use tictactoe_game::{Cell, Game, Level};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// A review asks about every move of a game, so each gets less.
const REVIEW_TIME: Duration = Duration::from_millis(400);

/// What the page wants to know about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Hard's move. The reply is [advice](read_advice) with no words.
    Move,
    /// Every proved [value](read_values).
    Analyze,
    /// [Advice](read_advice): a best move and its reason.
    Hint,
    /// [Advice](read_advice) if the last move was a mistake: a better move and the fault.
    Review,
}

const TASKS: [Task; 4] = [Task::Move, Task::Analyze, Task::Hint, Task::Review];

/// A cell, and words to show with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move advised.
    pub cell: Cell,
    /// Why, in words for the player.
    pub words: String,
}

/// The message that asks for `task`.
pub fn write_request(task: Task, seed: u32, game: &Game) -> String {
    format!("{} {seed} {game}", task as u8)
}

/// Does what a request asks, or returns `None` if it is not one.
pub fn answer(request: &str, clock: &dyn Fn() -> Duration) -> Option<String> {
    let mut words = request.split(' ');
    let task = *TASKS.get(words.next()?.parse::<usize>().ok()?)?;
    let seed: u64 = words.next()?.parse().ok()?;
    let game: Game = words.next()?.parse().ok()?;

    let clock = &clock::awake(clock);
    let (position, budget) = (game.position(), Budget::timed(THINKING_TIME, clock));
    let advice = |cell: Cell, words: &dyn fmt::Display| format!("{cell} {words}");
    let reply = match task {
        Task::Move => choose_move(&position, Level::Hard, seed, budget).map(|cell| advice(cell, &"")),
        Task::Analyze => Some(analyze(&position, budget).moves().iter().filter_map(write_value).collect()),
        Task::Hint => hint(&position, seed, budget).map(|hint| advice(hint.cell, &hint.reason)),
        Task::Review => {
            review_move(&game, position.plies().checked_sub(1)?, Budget::timed(REVIEW_TIME, clock))
                .map(|mistake| advice(mistake.better, &mistake.fault()))
        }
    };
    Some(reply.unwrap_or_default())
}

/// The advice in a reply, if it has any.
pub fn read_advice(reply: &str) -> Option<Advice> {
    let (cell, words) = reply.split_once(' ')?;
    Some(Advice { cell: cell.parse().ok()?, words: words.to_owned() })
}

/// The moves in a reply to [`Task::Analyze`], without those that are unknown.
pub fn read_values(reply: &str) -> Vec<(Cell, Value)> {
    reply.split(',').filter_map(read_value).collect()
}

fn write_value(&(cell, value): &(Cell, Value)) -> Option<String> {
    let (result, plies) = match value {
        Value::Win { plies } => ("win", plies),
        Value::Draw => ("draw", 0),
        Value::Loss { plies } => ("loss", plies),
        Value::Unknown => return None,
    };
    Some(format!("{cell} {result} {plies},"))
}

fn read_value(text: &str) -> Option<(Cell, Value)> {
    let (cell, rest) = text.split_once(' ')?;
    let (result, plies) = rest.split_once(' ')?;
    let plies = plies.parse().ok()?;
    let value = match result {
        "win" => Value::Win { plies },
        "draw" => Value::Draw,
        "loss" => Value::Loss { plies },
        _ => return None,
    };
    Some((cell.parse().ok()?, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(task: Task, game: &str) -> String {
        answer(&write_request(task, 1, &game.parse().unwrap()), &Duration::default).unwrap()
    }

    #[test]
    fn values_arrive_as_the_engine_gave_them() {
        let game = "3x3:a1,a2,b1,b2";
        let analysis = analyze(&game.parse::<Game>().unwrap().position(), Budget::nodes(0));
        assert_eq!(read_values(&ask(Task::Analyze, game)), analysis.moves());
    }

    #[test]
    fn advice_arrives_with_its_words() {
        let advice =
            |cell: &str, words: &str| Some(Advice { cell: cell.parse().unwrap(), words: words.into() });
        assert_eq!(read_advice(&ask(Task::Move, "3x3:a1")), advice("b2", ""));
        assert_eq!(read_advice(&ask(Task::Hint, "3x3:a1,a2,b1,b2")), advice("c1", "It wins the game."));
        assert_eq!(read_advice(&ask(Task::Review, "3x3:a1,b1")), advice("b2", "threw away a tie"));
        assert_eq!(read_advice(&ask(Task::Review, "3x3:a1,b2")), None);
    }

    #[test]
    fn time_spent_suspended_is_not_taken_from_the_search() {
        let readings_with = |suspension: Duration| {
            let readings = std::cell::Cell::new(0);
            let clock = || {
                let count = readings.replace(readings.get() + 1);
                Duration::from_millis(count) + if count > 10 { suspension } else { Duration::ZERO }
            };
            answer(&write_request(Task::Move, 1, &"ultimate:e5".parse().unwrap()), &clock).unwrap();
            readings.get()
        };
        assert!(readings_with(Duration::ZERO) >= 1000);
        assert!(readings_with(Duration::from_secs(15)) >= 900);
    }

    #[test]
    fn anything_else_is_not_a_request() {
        for text in ["", "9 1 3x3k3:", "0 x 3x3k3:", "0 1 3x3k3:z9"] {
            assert_eq!(answer(text, &Duration::default), None);
        }
    }
}
