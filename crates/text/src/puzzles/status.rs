//! The line under a puzzle.

use tictactoe_controller::puzzles::{
    Introduction, PuzzleKind, PuzzleLinkFault, PuzzleNews, PuzzleResult, PuzzleStatus, SolutionStep, Success,
    Task,
};
use tictactoe_engine::Reason;
use tictactoe_engine::puzzle_verifier::{NoPuzzle, Objective};
use tictactoe_game::Mark;
use tictactoe_puzzles::{Area, Cost, DayError, Miss, Verdict};

use crate::Weight::{Headline, Plain, Spoken, Urgent};
use crate::common::{Id, Phrase, headed};
use crate::{Weight, Words};

type Sentences = Vec<Option<(Weight, String)>>;

impl Words {
    pub(crate) fn puzzle_title(&self, kind: PuzzleKind) -> String {
        self.plain(match kind {
            PuzzleKind::Daily => Id::TitleDaily,
            PuzzleKind::Lesson => Id::TitleLesson,
            PuzzleKind::Other => Id::TitlePuzzle,
        })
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
            PuzzleLinkFault::Unknown => self.phrase(Id::LinkNoSuchLesson),
            PuzzleLinkFault::Position(ref fault) => self.game_fault(fault),
        }
    }

    pub(crate) fn puzzle_status(&self, status: &PuzzleStatus) -> Vec<(Weight, String)> {
        let sentences = match status {
            PuzzleStatus::Loading => vec![Some((Plain, self.plain(Id::PuzzleLoading)))],
            PuzzleStatus::SeekingSolution => vec![Some((Plain, self.plain(Id::WhySeeking)))],
            PuzzleStatus::LoadFailed => return self.short_status(self.phrase(Id::PuzzleUnloaded)),
            PuzzleStatus::Copied => return self.short_status(self.phrase(Id::PuzzleCopied)),
            PuzzleStatus::CopyByHand => return self.short_status(self.phrase(Id::PuzzleCopyByHand)),
            PuzzleStatus::GivingUp => return self.short_status(self.phrase(Id::PuzzleGivingUp)),
            PuzzleStatus::GivenUp(rating_change) => {
                let [headline, detail] = headed(&self.plain(Id::PuzzleGivenUp), Plain);
                vec![headline, rating_change.map(|change| self.rating_change(change)), detail]
            }
            PuzzleStatus::Refused(fault) => {
                vec![Some((Headline, self.plain(Id::NoPuzzle))), Some((Plain, self.no_puzzle(*fault)))]
            }
            PuzzleStatus::DailySolved(PuzzleResult { cost, streak, task, is_late, .. }) => vec![
                Some((Headline, self.plain(Id::PuzzleSolved))),
                streak.map(|days| (Urgent, self.streak(days))),
                // Only one line fits. The streak's task wins, since the score card also shows the cost.
                Some((Plain, task.map_or_else(|| self.cost(*cost), |task| self.streak_task(task)))),
                is_late.then(|| (Plain, self.plain(Id::PuzzleLate))),
            ],
            PuzzleStatus::Solved(Success { cost, reason, rating_change, is_repeat, ends_lesson }) => vec![
                Some((Headline, self.plain(if *ends_lesson { Id::LessonDone } else { Id::PuzzleSolved }))),
                rating_change.map(|change| self.rating_change(change)),
                Some((
                    Plain,
                    match (rating_change, reason) {
                        (Some(..0), _) => self.plain(Id::RatingLossExplained),
                        _ if *is_repeat => self.plain(Id::PuzzleRepeat),
                        (_, Some(reason)) => self.reason(*reason),
                        (_, None) => self.cost(*cost),
                    },
                )),
            ],
            PuzzleStatus::Solution(step) => self.solution_step(*step),
            PuzzleStatus::Open { task, destination, news } => {
                // The board already shows where to play, so that is only spoken when there is other news.
                let weight = if matches!(news, PuzzleNews::Start { .. }) { Plain } else { Spoken };
                let mut sentences = self.puzzle_news(news, *task);
                sentences.extend([
                    Some((Headline, self.task(*task))),
                    destination.map(|it| (weight, self.destination(it))),
                ]);
                sentences
            }
        };
        sentences.into_iter().flatten().collect()
    }

    pub(super) fn task(&self, Task { mark, objective, is_only }: Task) -> String {
        let phrase = match objective {
            Objective::Win(moves) => self.phrase(Id::PuzzleTask).with("count", moves),
            Objective::Defend if is_only => self.phrase(Id::PuzzleTaskOnlyDefence),
            Objective::Defend => self.phrase(Id::PuzzleTaskDefend),
            Objective::Tie => self.phrase(Id::PuzzleTaskTie),
        };
        phrase.with("mark", mark.to_string()).text()
    }

    pub(super) fn no_puzzle(&self, fault: NoPuzzle) -> String {
        self.plain(match fault {
            NoPuzzle::GameOver => Id::NoPuzzleGameOver,
            NoPuzzle::Misere => Id::NoPuzzleMisere,
            NoPuzzle::TooLong => Id::NoPuzzleTooLong,
            NoPuzzle::Lost => Id::NoPuzzleLost,
            NoPuzzle::NothingProved => Id::NoPuzzleNothingProved,
        })
    }

    pub(super) fn cost(&self, Cost { misses, hints, .. }: Cost) -> String {
        self.phrase(Id::PuzzleCost).with("misses", misses).with("hints", hints).text()
    }

    fn rating_change(&self, change: i32) -> (Weight, String) {
        (Urgent, self.phrase(Id::RatingChange).with("change", format!("{change:+}")).text())
    }

    fn puzzle_news(&self, news: &PuzzleNews, task: Task) -> Sentences {
        match *news {
            PuzzleNews::Start { introduction, idea, has_numbered_marks } => vec![
                idea.map(|idea| (Urgent, self.idea(idea))),
                self.introduction(introduction, task.objective),
                has_numbered_marks.then(|| (Plain, self.plain(Id::PuzzleNumberedMarks))),
            ],
            PuzzleNews::Defended(ref reply, reason) => vec![
                Some((
                    Plain,
                    self.run_on([
                        Some(self.plain(Id::PuzzleRight)),
                        reason.map(|reason| self.reason(reason)),
                    ]),
                )),
                // The board already shows the reply.
                Some((if reason.is_some() { Spoken } else { Plain }, self.last_move(reply))),
                self.vanishing(reply).map(|words| (Spoken, words)),
            ],
            PuzzleNews::Missed(miss) => {
                vec![
                    Some((Urgent, self.plain(Id::PuzzleMiss))),
                    Some((Plain, self.refutation(miss, !task.mark))),
                ]
            }
            PuzzleNews::SeekingHint => vec![Some((Plain, self.plain(Id::StatusSeekingHint)))],
            PuzzleNews::Hinted(area, reason) => self.clue(area, reason),
        }
    }

    fn introduction(&self, introduction: Introduction, objective: Objective) -> Option<(Weight, String)> {
        Some(match (introduction, objective) {
            (Introduction::Daily, Objective::Win(moves)) => {
                (Plain, self.phrase(Id::PuzzleStart).with("count", moves).text())
            }
            (Introduction::PastDay, _) => (Plain, self.plain(Id::PuzzleLate)),
            (Introduction::Lesson(key), _) => (Urgent, self.lesson_title(key)),
            (Introduction::Horizon(moves), _) => {
                (Plain, self.phrase(Id::PuzzleHorizon).with("count", moves).text())
            }
            (Introduction::Rated, _) => (Plain, self.plain(Id::PuzzleRated)),
            (Introduction::Repeat, _) => (Plain, self.plain(Id::PuzzleRepeat)),
            (Introduction::Daily | Introduction::None, _) => return None,
        })
    }

    fn refutation(&self, miss: Miss, other: Mark) -> String {
        let Some(reply) = miss.reply else { return self.phrase(Id::MissTies).naming(miss.cell).text() };
        let phrase = match miss.verdict {
            Verdict::Loses => self.phrase(Id::MissLoses),
            Verdict::LosesIn(moves) => self.phrase(Id::MissLosesIn).with("count", moves),
            Verdict::TooSlow => self.phrase(Id::MissTooSlow),
            Verdict::NoWin => self.phrase(Id::MissNoWin),
        };
        phrase
            .naming(miss.cell)
            .with("reply", self.cell_in_sentence(reply))
            .with("other", other.to_string())
            .text()
    }

    /// An area comes with the name of the idea, and a cell with all of it.
    fn clue(&self, area: Area, reason: Option<Reason>) -> Sentences {
        let (id, more) = match area.only_cell() {
            Some(_) => (Id::PuzzleHintCell, reason.map(|reason| self.reason(reason))),
            None => {
                let name = |idea| self.phrase(Id::PuzzleHintIdea).with("idea", self.idea(idea)).text();
                (Id::PuzzleHintArea, reason.and_then(Reason::idea).map(name))
            }
        };
        let place = self.phrase(id).naming(area.first).with("last", self.cell_in_sentence(area.last)).text();
        vec![Some((Plain, self.run_on([Some(place), more])))]
    }

    fn solution_step(
        &self,
        SolutionStep { number, count, mark, cell, reason, objective }: SolutionStep,
    ) -> Sentences {
        let step = self.phrase(Id::SolutionStep).with("number", number).with("count", count);
        let is_lost = matches!(objective, Objective::Win(_)) && number % 2 == 0;
        let unnamed = match objective {
            _ if is_lost => Id::SolutionHoldsOut,
            Objective::Win(_) => Id::SolutionKeepsWin,
            Objective::Defend | Objective::Tie => Id::SolutionHolds,
        };
        let idea = reason.map_or_else(|| self.plain(unnamed), |reason| self.reason(reason));
        let others = (is_lost && reason.is_some()).then(|| self.plain(Id::SolutionAllLose));
        vec![
            Some((Headline, step.with("mark", mark.to_string()).naming(cell).text())),
            Some((Plain, self.run_on([Some(idea), others]))),
        ]
    }
}
