//! What lasts only as long as the position on show: a refusal, a remark, advice and the coach's values.
//!
//! All of it is dropped together when the position goes, so none of it can be left out of date.

use tictactoe_board::Guidance;
use tictactoe_engine::Value;
use tictactoe_game::{Cell, Game, Mark, Seat, Side};
use tictactoe_worker::{Reply, Request};

use crate::jobs::{Client, Errand};
use crate::sitting::{Control, Sitting, Turn};
use crate::{Denial, Job, JobResult, Loss, Remark};

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    scene: Scene,
    /// The last move that was refused, while the same reason holds.
    refused: Option<(Cell, Denial)>,
    remark: Option<Remark>,
    advised: Option<Cell>,
    values: Coaching,
    /// The link to the position, from when Share is pressed until the clipboard has answered.
    copying: Option<String>,
    /// The position came of a move made in this tab.
    is_witnessed: bool,
    /// How often a finished board has been tapped.
    nudges: u32,
}

/// What makes one position on show differ from another.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Scene {
    game: Game,
    starter: (Seat, Mark),
    is_persons_turn: bool,
    /// So that no remark hides a new offer of Undo.
    undoable: Option<Loss>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Coaching {
    Awaited,
    Known(Vec<(Cell, Value)>),
    /// Not asked for again until the search is back.
    Failed,
}

impl Scene {
    fn of(sitting: &Sitting) -> Self {
        Self {
            game: sitting.shown(),
            starter: (sitting.series().seat_of(Side::First), sitting.first_mark()),
            is_persons_turn: sitting.is_persons_turn(),
            undoable: sitting.undoable(),
        }
    }
}

impl Moment {
    pub(crate) fn new(sitting: &Sitting) -> Self {
        Self {
            scene: Scene::of(sitting),
            refused: None,
            remark: None,
            advised: None,
            values: Coaching::Awaited,
            copying: None,
            is_witnessed: false,
            nudges: 0,
        }
    }

    pub(crate) fn witnessed(sitting: &Sitting) -> Self {
        Self { is_witnessed: true, ..Self::new(sitting) }
    }

    /// Drops whatever `sitting` has put out of date.
    pub(crate) fn follow(&mut self, sitting: &Sitting) {
        if self.scene != Scene::of(sitting) {
            *self = Self::new(sitting);
        }
        self.refused.take_if(|(cell, denial)| sitting.denial(*cell) != Some(*denial));
    }

    /// Lets the status through, for a change that may have left the position as it was.
    pub(crate) fn fall_silent(&mut self) {
        (self.refused, self.remark, self.advised, self.copying) = (None, None, None, None);
    }

    pub(crate) const fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub(crate) const fn is_witnessed(&self) -> bool {
        self.is_witnessed
    }

    pub(crate) const fn nudges(&self) -> u32 {
        self.nudges
    }

    pub(crate) fn denial(&self) -> Option<Denial> {
        self.refused.map(|(_, denial)| denial)
    }

    pub(crate) const fn previewed(&self) -> Option<Cell> {
        if let Some(Remark::TapAgain(cell)) = self.remark { Some(cell) } else { None }
    }

    pub(crate) fn guidance(&self, has_coach: bool) -> Guidance {
        let values = match &self.values {
            Coaching::Known(values) if has_coach => values.clone(),
            Coaching::Known(_) | Coaching::Awaited | Coaching::Failed => Vec::new(),
        };
        Guidance { values, advised: self.advised, previewed: self.previewed() }
    }

    pub(crate) fn say(&mut self, remark: Remark) {
        self.refused = None;
        self.remark = Some(remark);
        match remark {
            Remark::Hint(hint) => self.advised = Some(hint.cell),
            Remark::BetterMove { cell, .. } => self.advised = Some(cell),
            Remark::SeekingHint | Remark::TapAgain(_) | Remark::LinkCopied | Remark::CopyLinkByHand => {}
        }
    }

    pub(crate) fn refuse(&mut self, cell: Cell, denial: Denial) {
        self.refused = Some((cell, denial));
        self.end_preview();
    }

    pub(crate) fn end_preview(&mut self) {
        self.remark.take_if(|remark| matches!(remark, Remark::TapAgain(_)));
    }

    /// Points to "Play again".
    pub(crate) fn nudge(&mut self) {
        self.fall_silent();
        self.nudges = self.nudges.saturating_add(1);
    }

    /// Whether there was a refusal to dismiss.
    pub(crate) const fn dismiss(&mut self) -> bool {
        self.refused.take().is_some()
    }

    pub(crate) fn copy(&mut self, link: String) {
        self.copying = Some(link);
    }

    pub(crate) fn ask_coach_again(&mut self) {
        if self.values == Coaching::Failed {
            self.values = Coaching::Awaited;
        }
    }

    pub(crate) fn errands(&self, sitting: &Sitting, has_coach: bool) -> Vec<Errand> {
        let game = || self.scene.game.clone();
        let is_coached =
            has_coach && matches!(sitting.turn(), Turn::Of(_, Control::Person) | Turn::LookingBack);
        let errands = [
            (is_coached && self.values == Coaching::Awaited)
                .then(|| (Client::Coach, Job::Search(Request::Values(game())))),
            (self.remark == Some(Remark::SeekingHint))
                .then(|| (Client::Hint, Job::Search(Request::Hint(game())))),
            self.copying.clone().map(|link| (Client::Share, Job::Copy(link))),
        ];
        errands.into_iter().flatten().collect()
    }

    pub(crate) fn hear_coach(&mut self, result: JobResult) {
        self.values = match result {
            JobResult::Replied(Reply::Values(values)) => Coaching::Known(values),
            _ => Coaching::Failed,
        };
    }

    pub(crate) fn hear_hint(&mut self, result: &JobResult) {
        match result {
            JobResult::Replied(Reply::Hint(Some(hint))) => self.say(Remark::Hint(*hint)),
            _ => self.remark = None,
        }
    }

    pub(crate) fn hear_clipboard(&mut self, result: &JobResult) {
        self.copying = None;
        self.say(if *result == JobResult::Done { Remark::LinkCopied } else { Remark::CopyLinkByHand });
    }
}
