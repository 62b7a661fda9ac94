//! Practice: one puzzle after another, each near the player's rating.

mod record;

use tictactoe_puzzles::practice::{Collection, Rating, Theme};
use tictactoe_puzzles::{Attempt, BookError, Cost, PuzzleGame};

use self::record::End;
pub(super) use self::record::{PracticeRecord, Try};
use crate::common::Timestamp;

/// So many of a game's first puzzles say how they are rated, even if there is something else to say.
const INTRODUCED: usize = 2;

/// What is being practised.
#[derive(Clone, Debug)]
pub(super) struct Practice {
    pub(super) game: PuzzleGame,
    pub(super) theme: Option<Theme>,
    /// `None` until a puzzle is set.
    pub(super) current: Option<CurrentPuzzle>,
}

/// The puzzle that is set.
#[derive(Clone, Debug)]
pub(super) struct CurrentPuzzle {
    entry: Try,
    /// It is one of the first few in its game.
    pub(super) is_among_first: bool,
    /// What this try does to the rating, as it stands. `None` if the puzzle has been tried before, and so is not rated.
    pub(super) rating_change: Option<i32>,
    pub(super) rating: i32,
}

impl CurrentPuzzle {
    fn new(entry: Try, game: PuzzleGame, record: &PracticeRecord) -> Self {
        let earlier = record.tries(game).take_while(|other| other.time < entry.time);
        let outcomes = Vec::from_iter(earlier.map(Try::outcome));
        let rating_change = outcomes.iter().all(|outcome| outcome.number != entry.number).then(|| {
            let before = Rating::default().after(&outcomes);
            before.after(&[entry.outcome()]).value() - before.value()
        });
        Self {
            entry,
            is_among_first: outcomes.len() < INTRODUCED,
            rating_change,
            rating: record.rating(game),
        }
    }
}

impl Practice {
    pub(super) const fn new(game: PuzzleGame, theme: Option<Theme>) -> Self {
        Self { game, theme, current: None }
    }

    /// Sets the next puzzle from the collection in `text`, or the last one again if that was left after a miss or a hint.
    pub(super) fn set(
        &mut self,
        text: &str,
        record: &PracticeRecord,
        now: Timestamp,
    ) -> Result<Attempt, BookError> {
        let collection = Collection::read(text)?;
        let is_unfinished = |last: &&Try| last.end.is_none() && collection.has(last.number, self.theme);
        let entry = match record.tries(self.game).next_back().filter(is_unfinished) {
            Some(last) => last.clone(),
            None => {
                let outcomes = record.outcomes(self.game);
                let rating = Rating::default().after(&outcomes);
                let number = collection.choose(self.theme, rating, &outcomes, now.0, 0).ok_or(BookError)?;
                let (time, game, rating) =
                    (record.next_time(now), self.game.word().to_owned(), collection.get(number)?.rating);
                Try { time, game, number, rating, misses: 0, hints: 0, end: None }
            }
        };
        let attempt = Attempt::resume(
            collection.get(entry.number)?.puzzle,
            &[],
            Cost::new(entry.misses, entry.hints),
            None,
        );
        self.set_current(entry, record);
        Ok(attempt)
    }

    /// The try at the puzzle that is set.
    pub(super) fn entry(&self) -> Option<&Try> {
        Some(&self.current.as_ref()?.entry)
    }

    /// Goes on with a try after a reload. The record may lack it, if storage was full.
    pub(super) fn resume(&mut self, entry: Try, record: &mut PracticeRecord) {
        if entry.is_begun() {
            record.keep(&entry);
        }
        self.set_current(entry, record);
    }

    fn set_current(&mut self, entry: Try, record: &PracticeRecord) {
        self.current = Some(CurrentPuzzle::new(entry, self.game, record));
    }

    /// Takes in what another tab or a backup has added to the record.
    pub(super) fn follow(&mut self, record: &PracticeRecord) {
        if let Some(current) = &mut self.current {
            current.rating = record.rating(self.game);
        }
    }

    /// Notes how the attempt stands, once there is anything to note.
    pub(super) fn note(&mut self, attempt: &Attempt, record: &mut PracticeRecord, now: Timestamp) {
        let Some(entry) = self.entry() else { return };
        let Cost { misses, hints, .. } = attempt.cost();
        let end = attempt.has_ended().then(|| if attempt.is_solved() { End::Solved } else { End::GivenUp });
        if (misses, hints, end) != (entry.misses, entry.hints, entry.end) {
            // Only the earliest try at a puzzle is rated, so one that lay open in this tab must not go ahead of another tab's.
            let time = if entry.is_begun() { entry.time } else { record.next_time(now) };
            let entry = Try { time, misses, hints, end, ..entry.clone() };
            record.keep(&entry);
            self.set_current(entry, record);
        }
    }
}
