//! What lasts only as long as the position on show: a refusal, a remark, and the advice that was asked for.
//!
//! All of it is dropped together when the position goes, so none of it can be left out of date.

use std::time::Duration;

use tictactoe_game::{Cell, Game, Mark, Seat, Side};

use crate::jobs::{Client, Errand};
use crate::sitting::Sitting;
use crate::{Denial, Job, JobResult, Loss, Remark};

/// Long enough to read the question. After that, a press on "Resign" is a first one again.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    scene: Scene,
    /// The last move that was refused, while the same reason holds.
    refused: Option<(Cell, Denial)>,
    remark: Option<Remark>,
    wants_hint: bool,
    why: Option<Why>,
    /// The coach does not ask again until the search is back.
    has_coach_failed: bool,
    /// What is being done with a link to the position, or with a puzzle's result.
    sending: Option<Errand>,
    /// What could not be sent.
    unsent: Option<String>,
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

/// What "Why?" was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// How the position on show stands.
    Position,
    /// What was wrong with the move that the game went on with.
    NextMove,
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
            wants_hint: false,
            why: None,
            has_coach_failed: false,
            sending: None,
            unsent: None,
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
        (self.refused, self.remark, self.why, self.sending) = (None, None, None, None);
        self.wants_hint = false;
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

    pub(crate) const fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub(crate) const fn why(&self) -> Option<Why> {
        self.why
    }

    pub(crate) const fn has_coach_failed(&self) -> bool {
        self.has_coach_failed
    }

    pub(crate) const fn say(&mut self, remark: Remark) {
        (self.refused, self.remark) = (None, Some(remark));
    }

    pub(crate) const fn ask_hint(&mut self) {
        (self.refused, self.remark, self.why, self.wants_hint) = (None, None, None, true);
    }

    /// Asking the same again puts the answer away.
    pub(crate) fn ask_why(&mut self, why: Why) {
        (self.refused, self.remark, self.why) = (None, None, Some(why).filter(|&why| self.why != Some(why)));
    }

    pub(crate) const fn give_up_advice(&mut self) {
        (self.wants_hint, self.why, self.has_coach_failed) = (false, None, true);
    }

    pub(crate) fn refuse(&mut self, cell: Cell, denial: Denial) {
        self.refused = Some((cell, denial));
        self.end_preview();
    }

    pub(crate) fn end_preview(&mut self) {
        self.remark.take_if(|remark| matches!(remark, Remark::TapAgain(_) | Remark::ConfirmResign));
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

    pub(crate) fn send(&mut self, errand: Option<Errand>) {
        self.sending = errand;
    }

    /// What the player is asked to copy by hand.
    pub(crate) fn unsent(&self) -> Option<String> {
        self.unsent
            .clone()
            .filter(|_| matches!(self.remark, Some(Remark::CopyLinkByHand | Remark::CopyPuzzleByHand)))
    }

    pub(crate) const fn ask_coach_again(&mut self) {
        self.has_coach_failed = false;
    }

    pub(crate) fn errands(&self) -> impl Iterator<Item = Errand> {
        // An alarm, so that it lapses on a phone that is put away.
        let lapse = (self.remark == Some(Remark::ConfirmResign))
            .then_some((Client::Confirmation, Job::Alarm(TIME_TO_CONFIRM)));
        self.sending.clone().into_iter().chain(lapse)
    }

    pub(crate) fn hear_of_sending(&mut self, client: Client, job: Job, result: &JobResult) {
        let (copied, by_hand) = if client == Client::SharePuzzle {
            (Remark::PuzzleCopied, Remark::CopyPuzzleByHand)
        } else {
            (Remark::LinkCopied, Remark::CopyLinkByHand)
        };
        self.sending = None;
        match (job, result) {
            (Job::Copy(_), JobResult::Done) => self.say(copied),
            (Job::Copy(text) | Job::Share(text) | Job::ShareText(text), JobResult::Failed) => {
                // It is shown in a field of one line.
                self.unsent = Some(text.replace('\n', " "));
                self.say(by_hand);
            }
            _ => {}
        }
    }
}
