//! `tictactoe puzzle`: the daily puzzle, or practice puzzles one after another.

mod practice;
mod session;

use std::io::{self, BufRead, Write};

use tictactoe_puzzles::{Book, Day, PUBLISHED};
use time::OffsetDateTime;

use self::session::solve;
use crate::arguments::PuzzleOptions;
use crate::console::Console;
use crate::json::DailyJson;

pub(crate) fn run(
    options: &PuzzleOptions,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut console = Console { input, output };
    if let Some(game) = options.practice {
        return practice::run(game, options, &mut console);
    }
    let day = options.date.map_or_else(today, Ok)?;
    let puzzle = Book::new(PUBLISHED).puzzle(day).map_err(io::Error::other)?;
    if options.json {
        return console.say(serde_json::to_string(&DailyJson::new(day, &puzzle))?);
    }
    console.say(format_args!("The puzzle for {day}"))?;
    let played = solve(puzzle, &mut console).map(drop);
    console.say_goodbye(played)
}

fn today() -> io::Result<Day> {
    let now =
        OffsetDateTime::now_local().map_err(|_| io::Error::other("the time zone is unknown; give --date"))?;
    Ok(Day::at(now.unix_timestamp(), now.offset().whole_seconds()))
}
