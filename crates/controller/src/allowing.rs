//! Which events apply to the game on show.

use tictactoe_game::Score;

use crate::games::Games;
use crate::live::{Act, Live};
use crate::mode::Mode;
use crate::practice::Practice;
use crate::sitting::{Control, Turn};
use crate::study::Panel;
use crate::{DialogKind, Event, LiveEvent, StudyEvent, lone_player};

impl Games {
    /// Whether an event applies just now. The view asks this too, so it offers just what would work.
    pub(crate) fn allows(&self, event: &Event) -> bool {
        let (sitting, permits) = (self.on_show(), self.mode.permits());
        let played = sitting.series().game().moves().len();
        let live = self.live_on_show();
        let may = |act: Act| live.is_some_and(|live| live.may(act));
        if let Some(applies) = self.daily().and_then(|daily| daily.allows(event)) {
            return applies;
        }
        match event {
            Event::Undo => permits.rewinding && sitting.can_undo() || may(Act::Ask),
            Event::Redo => permits.rewinding && sitting.can_redo(),
            Event::Restart => permits.rewinding,
            Event::PlayAgain => permits.rewinding && sitting.series().outcome().is_some() || may(Act::Again),
            Event::SendMove => {
                matches!(self.mode, Mode::Shared(_)) && self.moved_to == Some(sitting.series().link())
            }
            Event::Live(LiveEvent::Invite) => {
                self.has_relay && self.mode.live().is_none_or(Live::awaits_guest)
            }
            Event::Live(LiveEvent::Rejoin) => self.has_relay && matches!(self.mode, Mode::Own),
            Event::Live(LiveEvent::Answer { .. }) => may(Act::Allow),
            Event::Live(LiveEvent::Resign) => may(Act::Resign),
            Event::NextLevel => self.next_level().is_some(),
            Event::ResetScore => permits.arranging && sitting.series().score() != Score::default(),
            Event::PlayTheComputer => match &self.mode {
                Mode::Practice(practice) => practice.may_be_alone(),
                Mode::Own => lone_player::may_be_waiting(sitting.series()),
                Mode::Shared(_) | Mode::Recent(_) | Mode::Live(_) | Mode::Daily(_) => false,
            },
            Event::SetOpponent(_) => permits.seating,
            Event::SetCoach(_) => permits.advice,
            Event::Hint | Event::Why => {
                permits.advice && (sitting.is_persons_turn() || sitting.turn() == Turn::LookingBack)
            }
            Event::WhyNot(plies) => sitting.study.panel() == Some(Panel::Review) && *plies < played,
            Event::PlayFromHere => permits.advice && sitting.turn() == Turn::LookingBack,
            Event::Study(StudyEvent::Review) => {
                // The computer's move would close it again.
                permits.advice && played > 0 && !matches!(sitting.turn(), Turn::Of(_, Control::Computer(_)))
            }
            Event::Study(StudyEvent::Step(step)) => {
                sitting.study.after(*step, played) != sitting.study.looking_back().unwrap_or(played)
            }
            Event::TryAgain(plies) => Practice::at_mistake(sitting, *plies).is_some(),
            Event::Open(DialogKind::Rename(seat)) => {
                (permits.arranging || live.is_some()) && sitting.control(*seat) == Control::Person
            }
            Event::Open(DialogKind::Invitation) => live.is_some_and(Live::awaits_guest),
            Event::Open(DialogKind::OpenGame | DialogKind::RecentGames) => true,
            Event::Open(_) | Event::SetBoard(_) => permits.arranging,
            // A move is refused with a reason: see `Sitting::denial`.
            Event::Picked(_)
            | Event::SetSound(_)
            | Event::SetLanguage(_)
            | Event::Share
            | Event::Live(LiveEvent::Received(..) | LiveEvent::Woke)
            | Event::Daily(_)
            | Event::Form(_)
            | Event::Study(_)
            | Event::BackToOwnGame
            | Event::EndPractice
            | Event::Recall(_)
            | Event::ClearHistory
            | Event::RestoreHistory
            | Event::Dismiss
            | Event::Reload
            | Event::AddressChanged(_)
            | Event::StorageChanged
            | Event::UpdateReady
            | Event::SearchLoaded
            | Event::Finished(..) => true,
        }
    }
}
