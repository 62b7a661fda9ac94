//! The daily puzzle.

use tictactoe_controller::{CalendarDay, PuzzleNews, PuzzleResult, PuzzleStatus, Solved, StreakTask};
use tictactoe_daily::{Area, Cost, Miss, Verdict};

use crate::Weight::{Headline, Plain, Spoken, Urgent};
use crate::status::headed;
use crate::{Weight, Words};

impl Words {
    /// What "Share result" sends.
    pub fn puzzle_result(&self, result: &PuzzleResult) -> String {
        let puzzle = self.phrase("result-puzzle").with("date", result.day.to_string());
        let lines = [
            Some(puzzle.with("board", self.board_name(result.rules)).with("count", result.wins_in).text()),
            Some(self.phrase("result-solved").with("cost", self.cost(result.cost)).text()),
            result.streak.map(|days| self.streak(days)),
            Some(result.link.clone()),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    /// How many days in a row have been solved.
    pub fn streak(&self, days: u32) -> String {
        self.phrase("streak").with("count", days).text()
    }

    /// What would keep the streak, and until when.
    pub fn streak_task(&self, task: StreakTask) -> String {
        match task {
            StreakTask::Today => self.plain("streak-needs-today"),
            StreakTask::Tomorrow => self.plain("streak-needs-tomorrow"),
            StreakTask::Yesterday(None) => self.plain("streak-needs-yesterday"),
            StreakTask::Yesterday(Some(minutes)) => {
                let time = format!("{}:{:02}", minutes / 60, minutes % 60);
                self.phrase("streak-needs-yesterday-by").with("time", time).text()
            }
        }
    }

    /// The accessible name of a day on the calendar, given its date in full.
    pub fn calendar_day(&self, day: CalendarDay, date: String) -> String {
        let id = match day.solved {
            Some(Solved::InTime) => "day-solved",
            Some(Solved::Late) => "day-solved-late",
            None => return date,
        };
        self.phrase(id).with("date", date).text()
    }

    pub(crate) fn puzzle_status(&self, status: &PuzzleStatus) -> Vec<(Weight, String)> {
        let sentences = match status {
            PuzzleStatus::Loading => vec![Some((Plain, self.plain("puzzle-loading")))],
            PuzzleStatus::Unloaded => headed(&self.plain("puzzle-unloaded"), Plain).into(),
            PuzzleStatus::Solved(PuzzleResult { cost, streak, task, is_late, .. }) => vec![
                Some((Headline, self.plain("puzzle-solved"))),
                streak.map(|days| (Urgent, self.streak(days))),
                // There is room for one line, and the score card has the cost too.
                Some((Plain, task.map_or_else(|| self.cost(*cost), |task| self.streak_task(task)))),
                is_late.then(|| (Plain, self.plain("puzzle-late"))),
            ],
            PuzzleStatus::Open { moves_left, destination, news, is_late } => {
                let task = self.phrase("puzzle-task").with("count", moves_left).text();
                // The board shows where to play, so those words make way for news.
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
                let start = if is_late { self.phrase("puzzle-late") } else { self.phrase("puzzle-start") };
                vec![
                    Some((Plain, start.with("count", moves_left).text())),
                    rules.is_vanishing().then(|| (Plain, self.plain("puzzle-numbered-marks"))),
                ]
            }
            PuzzleNews::Defended(reply) => vec![
                Some((Plain, self.plain("puzzle-right"))),
                Some((Plain, self.last_move(reply))),
                self.vanishing(reply).map(|words| (Spoken, words)),
            ],
            PuzzleNews::Missed(miss) => {
                vec![Some((Urgent, self.plain("puzzle-miss"))), Some((Plain, self.refutation(miss)))]
            }
            PuzzleNews::SeekingHint => vec![Some((Plain, self.plain("remark-seeking-hint")))],
            PuzzleNews::Hinted(area) => vec![Some((Plain, self.clue(*area)))],
        }
    }

    fn refutation(&self, miss: &Miss) -> String {
        let Some(reply) = miss.reply else { return self.phrase("miss-ties").naming(miss.cell).text() };
        let phrase = match miss.verdict {
            Verdict::Loses => self.phrase("miss-loses"),
            Verdict::LosesIn(moves) => self.phrase("miss-loses-in").with("count", moves),
            Verdict::TooSlow => self.phrase("miss-too-slow"),
            Verdict::NoWin => self.phrase("miss-no-win"),
        };
        phrase.naming(miss.cell).with("reply", self.cell_in_sentence(reply)).text()
    }

    fn clue(&self, area: Area) -> String {
        let id = if area.only_cell().is_some() { "puzzle-hint-cell" } else { "puzzle-hint-area" };
        self.phrase(id).naming(area.first).with("last", self.cell_in_sentence(area.last)).text()
    }

    fn cost(&self, Cost { misses, hints, .. }: Cost) -> String {
        self.phrase("cost").with("misses", misses).with("hints", hints).text()
    }
}
