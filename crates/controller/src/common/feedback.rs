//! Transient feedback: a refusal, a remark, a request for a hint, or a link that is being passed on.
//!
//! All of it is dropped together when the position on show changes, so none of it can be left out of date.

use std::time::Duration;

use tictactoe_game::{Cell, Game, Mark, Seat, Side};

use super::effect::{Job, JobResult};
use super::jobs::WantedJob;
use super::session::{Denial, Discarded, GameSession};

/// Long enough to read the question. After that, a press is a first one again.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(5);

/// An answer to the player, which takes the place of the status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This cell is previewed.
    TapAgain(Cell),
    /// One of the engine's lines is drawn.
    TapAgainToAdd,
    /// The link is on the clipboard.
    LinkCopied,
    /// The clipboard is out of reach, so the link is on show.
    CopyLinkByHand,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Feedback {
    subject: Option<Subject>,
    position_id: u32,
    request_id: u32,
    /// The last move that was refused, while the same reason holds.
    refused: Option<(Cell, Denial)>,
    remark: Option<Remark>,
    /// A button that has to be pressed twice has had its first press. The screen says what it is for.
    awaits_second_press: bool,
    wants_hint: bool,
    /// The job that is copying or sharing something.
    sending: Option<Job>,
    /// What it could not send.
    unsent: Option<String>,
    /// The position came of a move that was just made in this tab.
    is_fresh_move: bool,
    /// How often a finished board has been tapped.
    taps_after_end: u32,
}

/// What the feedback is about. A change to any of it puts the feedback out of date.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Subject {
    game: Game,
    starter: (Seat, Mark),
    is_persons_turn: bool,
    /// So that no remark hides a new offer of Undo.
    undoable: Option<Discarded>,
}

impl Subject {
    fn of(session: &GameSession) -> Self {
        Self {
            game: session.shown(),
            starter: (session.series().seat_of(Side::First), session.first_mark()),
            is_persons_turn: session.is_persons_turn(),
            undoable: session.undoable(),
        }
    }
}

impl Feedback {
    /// Drops whatever `session` has put out of date.
    pub(crate) fn follow(&mut self, session: &GameSession) {
        let subject = Subject::of(session);
        if self.subject.as_ref() != Some(&subject) {
            self.start_afresh(subject);
        }
        self.refused.take_if(|(cell, denial)| session.denial(*cell) != Some(*denial));
    }

    pub(super) fn follow_move(&mut self, session: &GameSession) {
        self.start_afresh(Subject::of(session));
        self.is_fresh_move = true;
    }

    /// Drops all that takes the place of the status, even if the position is the same.
    pub(crate) fn clear(&mut self) {
        self.begin_request();
        (self.sending, self.wants_hint) = (None, false);
    }

    /// It changes with the position on show. A feature keeps it beside state that lasts no longer than that.
    pub(crate) const fn position_id(&self) -> u32 {
        self.position_id
    }

    /// The same, but it also changes when the feedback is cleared or the player asks for something else.
    pub(crate) const fn request_id(&self) -> u32 {
        self.request_id
    }

    /// Makes way for the answer to a new request.
    pub(crate) const fn begin_request(&mut self) {
        self.replace_remark(None);
        self.request_id = self.request_id.wrapping_add(1);
    }

    pub(crate) const fn remark(&self) -> Option<Remark> {
        self.remark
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

    pub(crate) const fn is_fresh_move(&self) -> bool {
        self.is_fresh_move
    }

    pub(crate) const fn taps_after_end(&self) -> u32 {
        self.taps_after_end
    }

    /// What the player is asked to copy by hand.
    pub(super) fn unsent(&self) -> Option<String> {
        self.unsent.clone().filter(|_| self.remark == Some(Remark::CopyLinkByHand))
    }

    pub(crate) const fn say(&mut self, remark: Remark) {
        self.replace_remark(Some(remark));
    }

    pub(crate) const fn awaits_second_press(&self) -> bool {
        self.awaits_second_press
    }

    pub(crate) const fn ask_for_second_press(&mut self) {
        self.replace_remark(None);
        self.awaits_second_press = true;
    }

    pub(super) const fn ask_for_hint(&mut self) {
        self.begin_request();
        self.wants_hint = true;
    }

    pub(crate) const fn give_up_hint(&mut self) {
        self.wants_hint = false;
    }

    pub(super) fn refuse(&mut self, cell: Cell, denial: Denial) {
        self.refused = Some((cell, denial));
        self.cancel_confirmation();
    }

    /// Forgets the first of two taps or presses.
    pub(crate) fn cancel_confirmation(&mut self) {
        self.remark.take_if(|remark| matches!(remark, Remark::TapAgain(_) | Remark::TapAgainToAdd));
        self.awaits_second_press = false;
    }

    /// The player has turned to something else, so the last answer is stale.
    pub(crate) const fn withdraw_remark(&mut self) {
        (self.remark, self.awaits_second_press) = (None, false);
    }

    pub(super) fn point_to_play_again(&mut self) {
        self.clear();
        self.taps_after_end = self.taps_after_end.saturating_add(1);
    }

    /// Returns whether there was a refusal to dismiss.
    pub(crate) const fn dismiss(&mut self) -> bool {
        self.refused.take().is_some()
    }

    pub(crate) fn send(&mut self, job: Option<Job>) {
        self.sending = job;
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        // An alarm and not a pause, so that it runs out on a phone that is put away.
        let lapse = self.awaits_second_press.then_some(Job::Alarm(TIME_TO_CONFIRM));
        self.sending.clone().into_iter().chain(lapse).map(WantedJob::from).collect()
    }

    pub(crate) fn finish_job(&mut self, job: Job, result: &JobResult) {
        if matches!(job, Job::Alarm(_)) {
            return self.cancel_confirmation();
        }
        self.sending = None;
        match (job, result) {
            (Job::Copy(_), JobResult::Done) => self.say(Remark::LinkCopied),
            (Job::Copy(text) | Job::Share(text) | Job::ShareText(text), JobResult::Failed) => {
                // It is shown in a field of one line.
                self.unsent = Some(text.replace('\n', " "));
                self.say(Remark::CopyLinkByHand);
            }
            _ => {}
        }
    }

    const fn replace_remark(&mut self, remark: Option<Remark>) {
        (self.refused, self.remark, self.awaits_second_press) = (None, remark, false);
    }

    fn start_afresh(&mut self, subject: Subject) {
        *self = Self {
            subject: Some(subject),
            position_id: self.position_id.wrapping_add(1),
            request_id: self.request_id.wrapping_add(1),
            ..Self::default()
        };
    }
}
