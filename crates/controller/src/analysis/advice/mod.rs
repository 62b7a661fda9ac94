//! A hint, a turning point or an explanation: its words, and what it draws on the board.

mod advisor;
mod coach;
mod engine_lines;
mod retry;

use tictactoe_board::{Guidance, IdeaLines, PvMove};
use tictactoe_engine::{Hint, Reason, Report};
use tictactoe_game::{Cell, Game, Status};

pub(crate) use self::advisor::Advisor;
pub use self::coach::{CoachView, Legend, Standing};
pub(super) use self::engine_lines::lines_on;
pub use self::engine_lines::{EngineLine, EngineProgress, EngineView};
pub use self::retry::RetryView;
use super::board::BoardMode;
use super::review::TurningPoint;
use super::state::Why;
use crate::common::PlayerName;

/// Further on, the play that a search expects is little more than a guess.
const MOST_GUESSED_MOVES: usize = 5;

/// What the analysis has to say in the status.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The search for a hint is running.
    SeekingHint,
    /// It has ended.
    Hint(Hint),
    /// The position on show is the one before this mistake.
    TurningPoint(TurningPoint),
    /// The search for an explanation is running.
    SeekingExplanation,
    /// It has ended.
    Explanation(Explanation),
    /// "Edit position" is open.
    Editing,
}

/// The answer to "Why?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The mistake that the play begins with, if it is about one.
    pub mistake: Option<Cell>,
    /// What the play comes to.
    pub standing: Standing,
    /// The play.
    pub steps: Vec<PvMove>,
    /// What each step does, if that has a name.
    pub reasons: Vec<Option<Reason>>,
}

impl Advisor<'_> {
    /// What the player asked for comes before `point`, the turning point that follows the position on show.
    pub(crate) fn advice(&self, point: Option<&TurningPoint>) -> Option<Advice> {
        if self.analysis.mode() == Some(BoardMode::Editing) {
            return Some(Advice::Editing);
        }
        if let Some(game) = self.explained_game() {
            return Some(self.explain(&game).map_or(Advice::SeekingExplanation, Advice::Explanation));
        }
        if self.feedback.wants_hint() {
            return Some(
                self.hint_report().map_or(Advice::SeekingHint, |report| Advice::Hint(report.hint())),
            );
        }
        point.cloned().map(Advice::TurningPoint)
    }

    pub(crate) fn guidance(&self, advice: Option<&Advice>, point: Option<&TurningPoint>) -> Guidance {
        let swing = point.map(|point| point.swing);
        let pv = match (self.pointed_line(), advice) {
            (Some(line), _) => return Guidance { pv: line, is_pv_instant: true, ..Guidance::default() },
            (None, Some(Advice::Explanation(why))) => why.steps.clone(),
            (None, _) => Vec::new(),
        };
        let better = swing.map(|swing| swing.better.cell).filter(|_| pv.is_empty());
        let shown = self.session.shown();
        let advised_by =
            self.hint_report().or_else(|| better.and(self.report_on(&shown))).filter(|_| pv.is_empty());
        let mover = shown.position().turn().mark(self.session.first_mark());
        Guidance {
            idea: advised_by.and_then(|report| Some(IdeaLines::of(report.tactic(0)?, mover, report.best()))),
            notes: self.coaching().map(|(notes, _)| notes).unwrap_or_default(),
            advised: self.hint_report().map(Report::best).or(better),
            played: swing.map(|swing| swing.played.cell),
            pv,
            ..Guidance::default()
        }
    }

    fn explain(&self, game: &Game) -> Option<Explanation> {
        let (session, position) = (self.session, game.position());
        let (series, start) = (session.series(), session.shown().position());
        let mistake = position.last_move().filter(|_| self.why() == Some(Why::NextMove));
        let (standing, play) = match *position.status() {
            Status::Won { winner, .. } => {
                (Standing::Wins(PlayerName::of(series, series.seat_of(winner)), 0), &[][..])
            }
            Status::Drawn => (Standing::Ties, &[][..]),
            Status::Playing { .. } => {
                let report = self.final_report_on(game)?;
                (Standing::of(report, series, position.turn()), report.continuation())
            }
        };
        let mut steps = PvMove::play(&start, session.first_mark(), &[mistake.as_slice(), play].concat());
        PvMove::trim_repetition(&mut steps);
        let is_guess = matches!(standing, Standing::Ahead(..) | Standing::Even(..));
        if is_guess && !PvMove::ends_in_line(&steps) {
            steps.truncate(usize::from(mistake.is_some()) + MOST_GUESSED_MOVES);
        }
        let (report, mut reasons) = (self.report_on(game), Vec::new());
        for (index, step) in steps.iter_mut().enumerate() {
            let tactic = index.checked_sub(mistake.iter().len()).and_then(|index| report?.tactic(index));
            // A step draws its own threats to win. These are the lines that it only prepares.
            let own_lines = tactic.filter(|it| it.reason.idea().is_some() && !it.is_about_opponent());
            for &line in
                own_lines.iter().filter(|_| game.rules().gomoku_rule().is_some()).flat_map(|it| &it.lines)
            {
                step.add_stroke(line);
            }
            reasons.push(tactic.map(|tactic| tactic.reason));
        }
        Some(Explanation { mistake, standing, steps, reasons })
    }
}
