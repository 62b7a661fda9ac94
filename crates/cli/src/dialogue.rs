//! Playing rounds at the prompt. Turn, starter and score all come from the series.

use std::io::{self, BufRead, Write};

use tictactoe_game::{
    Cell, CellError, Level, MoveError, Outcome, PerSeat, Position, Rules, Seat, Series, Settings, TurnError,
};

use crate::arguments::Play;
use crate::console::{Console, Refusal, Stop};
use crate::drawing::{cell_name, is_numbered};
use crate::glyph::Glyph;
use crate::scene::scene;
use crate::seating::seat_players;
use crate::thinking::Thinking;

const HELP: &str = "Type a cell's number, or its column and row such as b2. Or type:
  undo   take a move back
  hint   show a good move
  help   show this
  quit   leave the game";

pub(crate) fn run(play: &Play, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    let mut settings = Settings::default();
    settings.rules = play.board;
    settings.computer = play.computer;

    let console = &mut Console { input, output };
    let played = seat_players(console, settings).and_then(|(series, glyphs)| {
        Dialogue { console, series, glyphs, thinking: Thinking::new(play.search) }.play_rounds()
    });
    match played {
        Ok(()) | Err(Stop::Left) => console.say("Thanks for playing!"),
        Err(Stop::Io(error)) => Err(error),
    }
}

enum Order {
    Moved,
    Hint,
    Help,
    Quit,
}

struct Dialogue<'a, 'io> {
    console: &'a mut Console<'io>,
    series: Series,
    glyphs: PerSeat<Glyph>,
    thinking: Thinking,
}

impl Dialogue<'_, '_> {
    fn play_rounds(&mut self) -> Result<(), Stop> {
        if self.series.settings().rules != Rules::CLASSIC {
            self.state_rules()?;
        }
        loop {
            self.draw_board()?;
            while let Some(seat) = self.series.to_move() {
                match self.series.computer_at(seat) {
                    Some(level) => self.move_computer(seat, level)?,
                    None => self.move_person(seat)?,
                }
                self.draw_board()?;
            }
            self.announce_result()?;
            if !self.console.ask("Wanna play again?", read_yes_or_no)? {
                return Ok(());
            }
            self.series.restart();
        }
    }

    fn move_computer(&mut self, seat: Seat, level: Level) -> io::Result<()> {
        let asked = self.series.game().clone();
        let position = asked.position();
        let cell =
            self.thinking.run(|engine, seed, budget| engine.choose_move(&position, level, seed, budget));
        let cell = cell.ok_or_else(|| io::Error::other("the computer found no move"))?;
        self.series.play_computer(&asked, cell).map_err(io::Error::other)?;
        self.console.say(format_args!("{} plays {}", self.series.name(seat), cell_name(&position, cell)))
    }

    /// Returns once the board has changed.
    fn move_person(&mut self, seat: Seat) -> Result<(), Stop> {
        let position = self.series.game().position();
        let prompt = format!("{} insert {} :", self.series.name(seat), wanted(&position));
        loop {
            match self.console.ask(&prompt, |answer| obey(&mut self.series, answer))? {
                Order::Moved => return Ok(()),
                Order::Quit => return Err(Stop::Left),
                Order::Help => {
                    self.state_rules()?;
                    self.console.say(HELP)?;
                }
                Order::Hint => {
                    if let Some(hint) =
                        self.thinking.run(|engine, seed, budget| engine.hint(&position, seed, budget))
                    {
                        self.console.say(format_args!(
                            "Hint: {}. {}",
                            cell_name(&position, hint.cell),
                            hint.reason
                        ))?;
                    }
                }
            }
        }
    }

    fn state_rules(&mut self) -> io::Result<()> {
        let rules = self.series.settings().rules;
        self.console.say(rules.goal())?;
        rules.tips().iter().try_for_each(|tip| self.console.say(tip))
    }

    fn draw_board(&mut self) -> io::Result<()> {
        self.console.say(scene(&self.series, &self.glyphs))
    }

    fn announce_result(&mut self) -> io::Result<()> {
        let (series, score) = (&self.series, self.series.score());
        let result = match series.outcome() {
            Some(Outcome::Won { seat, moves }) => {
                format!("{} win!\nWon in {moves} steps.", series.name(seat))
            }
            _ => "Match Draw!".to_owned(),
        };
        let [left, right] =
            [Seat::Left, Seat::Right].map(|seat| format!("{}: {}", series.name(seat), score.wins(seat)));
        self.console
            .say(format_args!("Game status : {result}\nScore : {left}, Ties: {}, {right}\n", score.ties()))
    }
}

/// What the prompt asks for.
fn wanted(position: &Position) -> String {
    let range = |cells: Vec<Cell>| match (cells.first(), cells.last()) {
        (Some(&first), Some(&last)) => {
            format!("between {} to {}", cell_name(position, first), cell_name(position, last))
        }
        _ => String::new(),
    };
    match position.due_board() {
        Some(board) => format!("cell in the {board} board, {}", range(board.cells().collect())),
        None if is_numbered(position) => format!("cell number {}", range(position.rules().cells().collect())),
        None => format!("cell {}", range(position.rules().cells().collect())),
    }
}

fn obey(series: &mut Series, answer: &str) -> Result<Order, Refusal> {
    match answer.to_ascii_lowercase().as_str() {
        "hint" => return Ok(Order::Hint),
        "help" => return Ok(Order::Help),
        "quit" => return Ok(Order::Quit),
        "undo" if series.can_undo() => series.undo(),
        "undo" => return Err("there is no move to undo".into()),
        _ => {
            let cell = Cell::read(answer, series.settings().rules).map_err(|error| match error {
                CellError::Unreadable => Refusal::from(format!("{error}, or type help")),
                _ => error.into(),
            })?;
            series.play(cell).map_err(|error| match error {
                TurnError::Move(MoveError::Taken) => Refusal::from("Already have. Please choose another one"),
                _ => error.into(),
            })?;
        }
    }
    Ok(Order::Moved)
}

fn read_yes_or_no(answer: &str) -> Result<bool, Refusal> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" | "quit" => Ok(false),
        _ => Err("please answer yes or no".into()),
    }
}
