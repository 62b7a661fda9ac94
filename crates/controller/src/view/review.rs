//! The review: who was ahead, and the turning points.

use tictactoe_engine::study::{Swing, TOP_TURNING_POINTS};
use tictactoe_engine::{Chance, Reason};
use tictactoe_game::{Mark, Side};

use super::Standing;
use crate::moment::Why;
use crate::practice::Practice;
use crate::study::Panel;
use crate::{Controller, PlayerName};

/// A click on the graph goes to a turning point within this share of its width.
const PULL: f64 = 0.025;

/// The review of the game on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The game, as a link has it, which tells one review from another.
    pub game: String,
    /// "Who was ahead".
    pub graph: GraphView,
    /// The turning points on show.
    pub findings: Vec<Finding>,
    /// How many more there are.
    pub unlisted: usize,
    /// The one, listed or not, that follows the position on show.
    pub current: Option<Finding>,
    /// The loser, if they never had a better move.
    pub lost_from_the_start: Option<PlayerName>,
    /// How many moves have had a first look.
    pub judged: usize,
    /// How many there are.
    pub total: usize,
    /// Whether more is to come.
    pub progress: ReviewProgress,
}

/// The chances, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphView {
    /// The mark that moved first.
    pub first: Mark,
    /// Its chance after each number of moves, where that is known yet.
    pub chances: Vec<Option<Chance>>,
    /// The number of moves before each turning point on show, and who made it.
    pub turns: Vec<(usize, Mark)>,
    /// The number of moves on show.
    pub shown: usize,
    /// Who is ahead there, unless "Why?" is saying who is ahead a move later.
    pub standing: Option<Standing>,
}

/// How a review stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewProgress {
    /// It is going through the moves, or looking closer at some.
    Running,
    /// It can go on from where it is.
    Stopped,
    /// It has nothing more to ask.
    Complete,
}

/// A turning point, and what can be done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Who made it.
    pub name: PlayerName,
    /// Their mark.
    pub mark: Mark,
    /// What it was.
    pub swing: Swing,
    /// The point of the better move, if it has a simple one.
    pub tactic: Option<Reason>,
    /// "Why?" is showing what was wrong with it.
    pub is_explained: bool,
    /// "Try again".
    pub can_try_again: bool,
}

impl ReviewView {
    /// The listed turning point that follows this many moves.
    pub fn finding(&self, plies: usize) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.swing.plies == plies)
    }
}

impl GraphView {
    /// The number of moves in the game.
    pub const fn last(&self) -> usize {
        self.chances.len().saturating_sub(1)
    }

    /// The number of moves to show for a click at this share of the width. A finger cannot pick out one move
    /// of sixty, so turning points draw it.
    pub fn plies_at(&self, across: f64) -> usize {
        let (last, exact) = (self.last() as f64, across.clamp(0.0, 1.0) * self.last() as f64);
        let distance = |plies: &usize| (*plies as f64 - exact).abs();
        let nearest =
            self.turns.iter().map(|&(plies, _)| plies).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|plies| distance(plies) <= PULL * last).unwrap_or((exact + 0.5) as usize)
    }
}

impl Controller {
    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let sitting =
            Some(self.games.on_show()).filter(|sitting| sitting.study.panel() == Some(Panel::Review))?;
        let (series, study, shown) = (sitting.series(), &sitting.study, sitting.shown());
        let (mut review, total) = (self.notebook.review(series.game()), series.game().moves().len());
        let progress = match self.review_question() {
            Some(_) if study.is_reviewing() => ReviewProgress::Running,
            Some(_) => ReviewProgress::Stopped,
            None => ReviewProgress::Complete,
        };
        // Until every move has had a look, the list would reorder itself under the player's finger.
        if progress == ReviewProgress::Running && review.analyzed_moves < total {
            review.turning_points.clear();
        }
        let listed = review.turning_points.iter().take(if study.lists_all() {
            usize::MAX
        } else {
            TOP_TURNING_POINTS
        });
        let findings = Vec::from_iter(listed.map(|&swing| self.finding(swing)));
        let current = review.turning_points.iter().find(|swing| Some(swing.plies) == study.looking_back());
        let graph = GraphView {
            first: sitting.first_mark(),
            chances: review.chances,
            turns: findings.iter().map(|finding| (finding.swing.plies, finding.mark)).collect(),
            shown: shown.moves().len(),
            standing: self
                .report_on(&shown)
                .filter(|_| self.moment.why() != Some(Why::NextMove))
                .map(|report| Standing::of(report, series, shown.moves().len())),
        };
        Some(ReviewView {
            game: series.link().to_string(),
            graph,
            unlisted: review.turning_points.len() - findings.len(),
            findings,
            current: current.map(|&swing| self.finding(swing)),
            lost_from_the_start: review
                .lost_from_the_start
                .map(|side| PlayerName::of(series, series.seat_of(side))),
            judged: review.analyzed_moves,
            total,
            progress,
        })
    }

    fn finding(&self, swing: Swing) -> Finding {
        let sitting = self.games.on_show();
        let (series, game) = (sitting.series(), sitting.series().game());
        let report =
            game.moves().get(..swing.plies).and_then(|moves| self.notebook.report(game.rules(), moves));
        let seat = series.seat_of(Side::after(swing.plies));
        Finding {
            name: PlayerName::of(series, seat),
            mark: series.mark(seat),
            swing,
            tactic: report
                .map(|report| report.hint().reason)
                .filter(|reason| !matches!(reason, Reason::Best(_))),
            is_explained: self.moment.why() == Some(Why::NextMove)
                && sitting.study.looking_back() == Some(swing.plies),
            can_try_again: Practice::at_mistake(sitting, swing.plies).is_some(),
        }
    }
}
