//! Telling where each record begins and ends among the lines of a file or a stream.

use super::search::begins_game;
use super::sgf::Nesting;
use super::{Import, piskvork, playok, sgf};
use crate::GameTree;
use crate::notation::tokens::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Piskvork,
    PlayOk,
    PlayOkLink,
    Sgf,
    TreeLink,
}

/// The lines of one record, gathered as they come, so that a stream can be answered game by game.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct RecordLines {
    format: Format,
    text: String,
    nesting: Nesting,
    /// It has reached the part that comes last: PlayOK's moves, or Piskvork's error code.
    is_in_last_part: bool,
    is_complete: bool,
}

impl RecordLines {
    /// The record that `line` begins, if it does.
    pub fn begin(line: &str) -> Option<Self> {
        let line = after_title(line.trim_start_matches(is_blank));
        let mut record = Self {
            format: Format::begun_by(line)?,
            text: String::new(),
            nesting: Nesting::default(),
            is_in_last_part: false,
            is_complete: false,
        };
        record.push(line);
        Some(record)
    }

    /// Whether its end has come, so that there is no need to wait for the next line.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether `line` belongs to it.
    pub fn continues_with(&self, line: &str) -> bool {
        let line = line.trim_matches(is_blank);
        match self.format {
            _ if self.is_complete => false,
            Format::Sgf => !sgf::is_root(line),
            Format::PlayOkLink | Format::TreeLink => false,
            Format::Piskvork if self.is_in_last_part => {
                line.is_empty() || piskvork::league_line(line).is_some()
            }
            Format::Piskvork if line.starts_with('"') => true,
            Format::PlayOk if playok::is_tag(line) => !self.is_in_last_part,
            Format::PlayOk if playok::begins_list(line) => !self.is_in_last_part,
            Format::Piskvork | Format::PlayOk => {
                Format::begun_by(after_title(line)).is_none() && !begins_game(line)
            }
        }
    }

    /// Adds a line. Once the text is too long to be read, it stops growing.
    pub fn push(&mut self, line: &str) {
        let trimmed = line.trim_matches(is_blank);
        // A blank line in an SGF comment is part of it.
        if trimmed.is_empty() && !self.nesting.is_in_value()
            || self.format != Format::Sgf && Import::is_comment(trimmed)
        {
            return;
        }
        if self.text.len() <= Import::MAX_FILE_BYTES {
            self.text.extend([line, "\n"]);
        }
        (self.is_complete, self.is_in_last_part) = match self.format {
            Format::Piskvork => (self.is_in_last_part, trimmed == piskvork::NO_ERROR),
            Format::PlayOk => (playok::ends_list(trimmed), !trimmed.ends_with(']')),
            Format::PlayOkLink | Format::TreeLink => (true, true),
            Format::Sgf => {
                self.nesting.follow(line);
                self.nesting.follow("\n");
                (self.nesting.is_closed(), true)
            }
        };
    }

    /// The lines so far.
    pub fn into_text(self) -> String {
        self.text
    }

    /// The records in `text` and, with no format, the runs of lines between them.
    pub(super) fn split(text: &str) -> Vec<(Option<Format>, String)> {
        let mut parts: Vec<(Option<Format>, String)> = Vec::new();
        let text = text.replace("\r\n", "\n");
        let mut lines = text.split(['\r', '\n']).peekable();
        while let Some(line) = lines.next() {
            let (format, text) = Self::begin(line).map_or((None, format!("{line}\n")), |mut record| {
                while let Some(line) = lines.next_if(|line| record.continues_with(line)) {
                    record.push(line);
                }
                let is_record = record.format != Format::PlayOk || playok::is_record(&record.text);
                (is_record.then_some(record.format), record.text)
            });
            match (format, parts.last_mut()) {
                (None, Some((None, earlier))) => *earlier += &text,
                _ => parts.push((format, text)),
            }
        }
        parts
    }
}

/// SGF may follow a few words on its line, as in `Game 2: (;GM[4]`.
fn after_title(line: &str) -> &str {
    let is_title = |words: &str| Import::is_title(words) && !Import::is_comment(words);
    match line.find("(;").map(|start| line.split_at(start)) {
        Some((words, sgf)) if sgf::is_root(sgf) && is_title(words) => sgf,
        _ => line,
    }
}

impl Format {
    fn begun_by(line: &str) -> Option<Self> {
        if piskvork::is_header(line) {
            Some(Self::Piskvork)
        } else if sgf::is_start(line) {
            Some(Self::Sgf)
        } else if playok::is_tag(line) || playok::begins_list(line) {
            Some(Self::PlayOk)
        } else if GameTree::has_link(line) {
            Some(Self::TreeLink)
        } else {
            playok::has_link(line).then_some(Self::PlayOkLink)
        }
    }
}
