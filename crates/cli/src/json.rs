//! The JSON that scripts read. Fields may be added, but never changed or removed.

use serde::Serialize;
use tictactoe_engine::study::{RatedMove, Swing};
use tictactoe_engine::{BestLine, Chance, Mistake, Report, Value};
use tictactoe_game::{Cell, Game, Import, Side, Status};
use tictactoe_puzzles::practice::PracticePuzzle;
use tictactoe_puzzles::{Day, Puzzle};

use crate::review::ReviewResult;

#[derive(Serialize)]
pub(crate) struct AnalysisJson {
    #[serde(flatten)]
    game: GameJson,
    #[serde(flatten)]
    status: StatusJson,
    #[serde(flatten)]
    outlook: Option<OutlookJson>,
    moves: Vec<MoveJson>,
}

/// A game, and what its record says of it.
#[derive(Serialize)]
struct GameJson {
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[Option<String>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_result: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    rules_assumed: bool,
}

#[derive(Serialize)]
struct OutlookJson {
    chance: f64,
    best: String,
    continuation: Vec<String>,
    lines: Vec<LineJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u8>,
}

#[derive(Serialize)]
struct LineJson {
    moves: Vec<String>,
    #[serde(flatten)]
    value: ValueJson,
    chance: f64,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum StatusJson {
    Playing {
        to_move: u8,
        #[serde(flatten)]
        value: ValueJson,
    },
    Won {
        winner: u8,
        line: Vec<String>,
    },
    Drawn,
}

#[derive(Serialize)]
struct MoveJson {
    cell: String,
    #[serde(flatten)]
    value: ValueJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum ValueJson {
    Win { plies: u8 },
    Draw,
    Loss { plies: u8 },
    Unknown,
}

#[derive(Serialize)]
pub(crate) struct ReviewJson {
    #[serde(flatten)]
    game: GameJson,
    mistakes: Vec<MistakeJson>,
    swings: Vec<SwingJson>,
}

#[derive(Serialize)]
struct SwingJson {
    number: usize,
    side: u8,
    played: MoveJson,
    better: MoveJson,
    lost: f64,
}

#[derive(Serialize)]
struct MistakeJson {
    number: usize,
    side: u8,
    played: MoveJson,
    better: MoveJson,
}

#[derive(Serialize)]
pub(crate) struct ErrorJson {
    pub(crate) error: String,
}

impl GameJson {
    fn new(import: &Import) -> Self {
        Self {
            game: import.link.game().to_string(),
            players: Some(import.players.clone()).filter(|players| players.iter().any(Option::is_some)),
            stated_result: import.result.map(|result| result.to_string()),
            rules_assumed: import.is_rule_assumed,
        }
    }
}

impl AnalysisJson {
    /// A finished game has no report.
    pub(crate) fn new(import: &Import, report: Option<&Report>) -> Self {
        let status = match import.link.game().position().status() {
            Status::Playing { to_move } => StatusJson::Playing {
                to_move: side_number(*to_move),
                value: report.and_then(|report| report.analysis().value()).unwrap_or(Value::Unknown).into(),
            },
            Status::Won { winner, line } => StatusJson::Won {
                winner: side_number(*winner),
                line: line.cells().iter().map(Cell::to_string).collect(),
            },
            Status::Drawn => StatusJson::Drawn,
        };
        let outlook = report.map(|report| OutlookJson {
            chance: report.chance().share(),
            best: report.best().to_string(),
            continuation: report.continuation().iter().map(Cell::to_string).collect(),
            lines: report.best_lines().into_iter().map(LineJson::new).collect(),
            depth: report.depth(),
        });
        let moves = report.into_iter().flat_map(|report| {
            report.analysis().moves().iter().map(|&(cell, value)| MoveJson {
                chance: report.chance_of(cell).map(Chance::share),
                ..MoveJson::new(cell, value)
            })
        });
        Self { game: GameJson::new(import), status, outlook, moves: moves.collect() }
    }
}

impl ReviewJson {
    pub(crate) fn new(import: &Import, ReviewResult { mistakes, swings, .. }: &ReviewResult) -> Self {
        let game = import.link.game();
        let entry = |&(plies, mistake): &(usize, Mistake)| MistakeJson {
            number: plies + 1,
            side: side_number(game.side_after(plies)),
            played: MoveJson::new(mistake.played, mistake.played_value),
            better: MoveJson::new(mistake.better, mistake.better_value),
        };
        Self {
            game: GameJson::new(import),
            mistakes: mistakes.iter().map(entry).collect(),
            swings: swings.iter().map(|swing| SwingJson::new(game, swing)).collect(),
        }
    }
}

impl LineJson {
    fn new(BestLine { moves, value, chance, .. }: BestLine) -> Self {
        Self {
            moves: moves.iter().map(Cell::to_string).collect(),
            value: value.into(),
            chance: chance.share(),
        }
    }
}

impl SwingJson {
    fn new(game: &Game, swing: &Swing) -> Self {
        let entry = |RatedMove { cell, value, chance }| MoveJson {
            chance: Some(chance.share()),
            ..MoveJson::new(cell, value)
        };
        Self {
            number: swing.plies + 1,
            side: side_number(game.side_after(swing.plies)),
            played: entry(swing.played),
            better: entry(swing.better),
            lost: swing.lost().share(),
        }
    }
}

impl MoveJson {
    fn new(cell: Cell, value: Value) -> Self {
        Self { cell: cell.to_string(), value: value.into(), chance: None }
    }
}

impl From<Value> for ValueJson {
    fn from(value: Value) -> Self {
        match value {
            Value::Win { plies } => Self::Win { plies },
            Value::Draw => Self::Draw,
            Value::Loss { plies } => Self::Loss { plies },
            Value::Unknown => Self::Unknown,
        }
    }
}

const fn side_number(side: Side) -> u8 {
    match side {
        Side::First => 1,
        Side::Second => 2,
    }
}

#[derive(Serialize)]
pub(crate) struct DailyJson {
    date: Day,
    #[serde(flatten)]
    puzzle: PuzzleJson,
}

#[derive(Serialize)]
pub(crate) struct PracticeJson {
    number: u32,
    #[serde(flatten)]
    puzzle: PuzzleJson,
    rating: u16,
    ideas: Vec<&'static str>,
}

#[derive(Serialize)]
struct PuzzleJson {
    game: String,
    /// `null` in a defence.
    wins_in: Option<u8>,
}

impl DailyJson {
    pub(crate) fn new(date: Day, puzzle: &Puzzle) -> Self {
        Self { date, puzzle: PuzzleJson::new(puzzle) }
    }
}

impl PracticeJson {
    pub(crate) fn new(number: u32, PracticePuzzle { rating, ideas, puzzle }: &PracticePuzzle) -> Self {
        Self {
            number,
            puzzle: PuzzleJson::new(puzzle),
            rating: *rating,
            ideas: ideas.iter().map(|idea| idea.word()).collect(),
        }
    }
}

impl PuzzleJson {
    fn new(puzzle: &Puzzle) -> Self {
        Self { game: puzzle.game().to_string(), wins_in: puzzle.wins_in() }
    }
}
