//! The file that `--sgf` names. Each game is written as it ends, so an interrupted match keeps its games.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tictactoe_game::{Import, NotationError, Side, StatedResult};

use super::schedule::Schedule;
use super::tally::{GameResult, PlayerId};

pub(super) struct SgfFile {
    path: PathBuf,
    names: [String; 2],
    /// `None` until the first game ends, so that a match which cannot begin leaves an earlier file whole.
    file: Option<File>,
}

impl SgfFile {
    /// Fails at once if the games could not be written.
    pub(super) fn new(path: &Path, schedule: &Schedule) -> io::Result<Self> {
        schedule.rules.gomoku_rule().ok_or_else(|| io::Error::other(NotationError::NotGomoku))?;
        OpenOptions::new().append(true).create(true).open(path).map_err(|error| named(path, &error))?;
        Ok(Self { path: path.to_owned(), names: schedule.players().map(ToString::to_string), file: None })
    }

    pub(super) fn add(&mut self, result: &GameResult) -> io::Result<()> {
        let mut import = Import::from(result.game.clone());
        import.players = [result.first, result.first.other()]
            .map(|player: PlayerId| Some(self.names[player as usize].clone()));
        import.result = result.forfeit.as_ref().map(|forfeit| StatedResult::Won {
            winner: if result.winner == Some(result.first) { Side::First } else { Side::Second },
            by: Some(forfeit.won_by),
        });
        let text = import.to_sgf().map_err(io::Error::other)? + "\n";
        let file = self.file.take().map_or_else(|| File::create(&self.path), Ok);
        file.and_then(|file| self.file.insert(file).write_all(text.as_bytes()))
            .map_err(|error| named(&self.path, &error))
    }
}

fn named(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}
