//! The daily puzzle.

use tictactoe_controller::puzzles::{
    CalendarDay, PuzzleLinkFault, PuzzleNews, PuzzleResult, PuzzleStatus, Solved, StreakTask,
};
use tictactoe_daily::{Area, Cost, DayError, Miss, Verdict};

use crate::Weight::{Headline, Plain, Spoken, Urgent};
use crate::common::{Id, Phrase};
use crate::{Weight, Words};

impl Words {
    /// The name of the region with the puzzle's date, misses and hints.
    pub fn puzzle_tally(&self) -> String {
        self.plain(Id::PuzzleTally)
    }

    /// What "Share result" sends.
    pub fn puzzle_result(&self, result: &PuzzleResult) -> String {
        let puzzle = self.phrase(Id::PuzzleResult).with("date", result.day.to_string());
        let lines = [
            Some(puzzle.with("board", self.board_name(result.rules)).with("count", result.wins_in).text()),
            Some(self.phrase(Id::PuzzleResultSolved).with("cost", self.cost(result.cost)).text()),
            result.streak.map(|days| self.streak(days)),
            Some(result.link.clone()),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    /// How many days in a row have been solved.
    pub fn streak(&self, days: u32) -> String {
        self.phrase(Id::Streak).with("count", days).text()
    }

    /// What would keep the streak, and until when.
    pub fn streak_task(&self, task: StreakTask) -> String {
        match task {
            StreakTask::Today => self.plain(Id::StreakNeedsToday),
            StreakTask::Tomorrow => self.plain(Id::StreakNeedsTomorrow),
            StreakTask::Yesterday(None) => self.plain(Id::StreakNeedsYesterday),
            StreakTask::Yesterday(Some(minutes)) => {
                let time = format!("{}:{:02}", minutes / 60, minutes % 60);
                self.phrase(Id::StreakNeedsYesterdayBy).with("time", time).text()
            }
        }
    }

    /// The accessible name of a day on the calendar, given its date in full.
    pub fn calendar_day(&self, day: CalendarDay, date: String) -> String {
        let id = match day.solved {
            Some(Solved::InTime) => Id::DaySolved,
            Some(Solved::Late) => Id::DaySolvedLate,
            None => return date,
        };
        self.phrase(id).with("date", date).text()
    }

    pub(crate) fn puzzle_link_fault(&self, fault: &PuzzleLinkFault) -> Phrase<'_> {
        match *fault {
            PuzzleLinkFault::Date(DayError::NoSuchMonth(month)) => {
                self.phrase(Id::LinkNoSuchMonth).with("number", month)
            }
            PuzzleLinkFault::Date(DayError::NoSuchDay(day)) => {
                self.phrase(Id::LinkNoSuchDay).with("number", day)
            }
            PuzzleLinkFault::Date(DayError::Unreadable) => self.phrase(Id::LinkBadDate),
            PuzzleLinkFault::NotOutYet(day) => self.phrase(Id::LinkNotOutYet).with("date", day.to_string()),
        }
    }

    pub(crate) fn puzzle_status(&self, status: &PuzzleStatus) -> Vec<(Weight, String)> {
        let sentences = match status {
            PuzzleStatus::Loading => vec![Some((Plain, self.plain(Id::PuzzleLoading)))],
            PuzzleStatus::LoadFailed => return self.short_status(self.phrase(Id::PuzzleUnloaded)),
            PuzzleStatus::Copied => return self.short_status(self.phrase(Id::PuzzleCopied)),
            PuzzleStatus::CopyByHand => return self.short_status(self.phrase(Id::PuzzleCopyByHand)),
            PuzzleStatus::Solved(PuzzleResult { cost, streak, task, is_late, .. }) => vec![
                Some((Headline, self.plain(Id::PuzzleSolved))),
                streak.map(|days| (Urgent, self.streak(days))),
                // Only one line fits. The streak's task wins, since the score card also shows the cost.
                Some((Plain, task.map_or_else(|| self.cost(*cost), |task| self.streak_task(task)))),
                is_late.then(|| (Plain, self.plain(Id::PuzzleLate))),
            ],
            PuzzleStatus::Open { moves_left, destination, news, is_late } => {
                let task = self.phrase(Id::PuzzleTask).with("count", moves_left).text();
                // The board already shows where to play, so that is only spoken when there is other news.
                let weight = if matches!(news, PuzzleNews::Start(_)) { Plain } else { Spoken };
                let destination = destination.map(|destination| (weight, self.destination(destination)));
                self.puzzle_news(news, *moves_left, *is_late)
                    .into_iter()
                    .chain([Some((Headline, task)), destination])
                    .collect()
            }
        };
        sentences.into_iter().flatten().collect()
    }

    fn puzzle_news(&self, news: &PuzzleNews, moves_left: u8, is_late: bool) -> Vec<Option<(Weight, String)>> {
        match news {
            PuzzleNews::Start(rules) => {
                let start = if is_late { self.phrase(Id::PuzzleLate) } else { self.phrase(Id::PuzzleStart) };
                vec![
                    Some((Plain, start.with("count", moves_left).text())),
                    rules.is_vanishing().then(|| (Plain, self.plain(Id::PuzzleNumberedMarks))),
                ]
            }
            PuzzleNews::Defended(reply) => vec![
                Some((Plain, self.plain(Id::PuzzleRight))),
                Some((Plain, self.last_move(reply))),
                self.vanishing(reply).map(|words| (Spoken, words)),
            ],
            PuzzleNews::Missed(miss) => {
                vec![Some((Urgent, self.plain(Id::PuzzleMiss))), Some((Plain, self.refutation(miss)))]
            }
            PuzzleNews::SeekingHint => vec![Some((Plain, self.plain(Id::StatusSeekingHint)))],
            PuzzleNews::Hinted(area) => vec![Some((Plain, self.clue(*area)))],
        }
    }

    fn refutation(&self, miss: &Miss) -> String {
        let Some(reply) = miss.reply else { return self.phrase(Id::MissTies).naming(miss.cell).text() };
        let phrase = match miss.verdict {
            Verdict::Loses => self.phrase(Id::MissLoses),
            Verdict::LosesIn(moves) => self.phrase(Id::MissLosesIn).with("count", moves),
            Verdict::TooSlow => self.phrase(Id::MissTooSlow),
            Verdict::NoWin => self.phrase(Id::MissNoWin),
        };
        phrase.naming(miss.cell).with("reply", self.cell_in_sentence(reply)).text()
    }

    fn clue(&self, area: Area) -> String {
        let id = if area.only_cell().is_some() { Id::PuzzleHintCell } else { Id::PuzzleHintArea };
        self.phrase(id).naming(area.first).with("last", self.cell_in_sentence(area.last)).text()
    }

    fn cost(&self, Cost { misses, hints, .. }: Cost) -> String {
        self.phrase(Id::PuzzleCost).with("misses", misses).with("hints", hints).text()
    }
}
