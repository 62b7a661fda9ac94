//! Playing the daily puzzle at the prompt.

use std::io::{self, BufRead, Write};

use tictactoe_daily::{Attempt, Book, Cost, Day, PUBLISHED, SEARCH_LIMIT, Verdict, seated};
use tictactoe_game::{Cell, PerSeat, Seat};
use time::OffsetDateTime;

use crate::arguments::DailyPuzzle;
use crate::console::{Console, Stop};
use crate::drawing::cell_name;
use crate::instructions::explain_rules;
use crate::json::PuzzleJson;
use crate::move_prompt::{Action, ask_action};
use crate::screen::screen;

pub(crate) fn run(options: &DailyPuzzle, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    let day = options.date.map_or_else(today, Ok)?;
    let puzzle = Book::new(PUBLISHED).puzzle(day).map_err(io::Error::other)?;
    let mut console = Console { input, output };
    if options.json {
        return console.say(serde_json::to_string(&PuzzleJson::new(&puzzle))?);
    }
    let mut session = PuzzleSession { console, attempt: Attempt::new(puzzle) };
    let played = session.solve();
    session.console.say_goodbye(played)
}

fn today() -> io::Result<Day> {
    let now =
        OffsetDateTime::now_local().map_err(|_| io::Error::other("the time zone is unknown; give --date"))?;
    Ok(Day::at(now.unix_timestamp(), now.offset().whole_seconds()))
}

struct PuzzleSession<'io> {
    console: Console<'io>,
    attempt: Attempt,
}

impl PuzzleSession<'_> {
    fn solve(&mut self) -> Result<(), Stop> {
        self.console.say(format_args!("The puzzle for {}", self.attempt.puzzle().day))?;
        explain_rules(&mut self.console, self.attempt.game().rules())?;
        self.draw_board()?;
        while !self.attempt.is_solved() {
            let position = self.attempt.game().position();
            match ask_action(&mut self.console, "X", &position, self.attempt.can_undo())? {
                Action::Play(cell) => self.play(cell)?,
                Action::Hint => self.hint()?,
                Action::Undo => {
                    self.attempt.undo();
                    self.draw_board()?;
                }
            }
        }
        let Cost { misses, hints, .. } = self.attempt.cost();
        Ok(self.console.say(format_args!("Solved! Misses: {misses}, hints: {hints}"))?)
    }

    fn play(&mut self, cell: Cell) -> io::Result<()> {
        let ruling = self.attempt.challenge().rule_on(cell, SEARCH_LIMIT).ok_or_else(unproved)?;
        let Err(miss) = self.attempt.play(cell, ruling) else {
            if let Some(&reply) = self.attempt.moves().last().filter(|_| !self.attempt.is_solved()) {
                self.console.say(format_args!("Right! O plays {}", self.name(reply)))?;
            }
            return self.draw_board();
        };
        let outcome = match (miss.reply.map(|reply| self.name(reply)), miss.verdict) {
            (None, _) => "it is a tie".to_owned(),
            (Some(reply), Verdict::Loses) => format!("O plays {reply} and wins"),
            (Some(reply), Verdict::LosesIn(moves)) => format!("O plays {reply} and wins in {moves}"),
            (Some(reply), Verdict::TooSlow) => {
                format!("O plays {reply}, and a win would take too many moves")
            }
            (Some(reply), Verdict::NoWin) => format!("O plays {reply}, and you cannot win in time"),
        };
        self.console.say(format_args!("A miss. After {}, {outcome}. Try again.", self.name(cell)))
    }

    fn hint(&mut self) -> io::Result<()> {
        let answer = self.attempt.challenge().solution(SEARCH_LIMIT);
        let area = self.attempt.hint(answer.ok_or_else(unproved)?);
        let (first, last) = (self.name(area.first), self.name(area.last));
        self.console.say(match area.only_cell() {
            Some(_) => format!("Hint: play {first}."),
            None => format!("Hint: look in the rectangle with corners {first} and {last}."),
        })
    }

    fn draw_board(&mut self) -> io::Result<()> {
        let game = self.attempt.game();
        let series = seated(game.clone());
        let glyph = |seat: Seat| series.mark(seat).to_string().parse().map_err(io::Error::other);
        self.console.say(screen(&series, &PerSeat::new(glyph(Seat::Left)?, glyph(Seat::Right)?)))?;
        if self.attempt.is_solved() {
            return Ok(());
        }
        // The player did not see these marks played.
        let queue = Vec::from_iter(game.position().marks_by_age().iter().map(|&cell| self.name(cell)));
        if !queue.is_empty() {
            self.console.say(format_args!("Marks vanish in this order: {}", queue.join(", ")))?;
        }
        self.console.say(format_args!("X to play and win in {}", self.attempt.moves_left()))
    }

    fn name(&self, cell: Cell) -> String {
        cell_name(&self.attempt.game().position(), cell)
    }
}

fn unproved() -> io::Error {
    io::Error::other("the search could not settle this position")
}
