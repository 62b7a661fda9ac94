//! The player's own game and whatever lies over it: which is on show, and the ways from one to another.

use tictactoe_game::{Cell, Game, Level, Link, Outcome, Series};

use crate::daily::{Daily, Solving};
use crate::live::Live;
use crate::mode::Mode;
use crate::practice::Practice;
use crate::sitting::Sitting;
use crate::study::Panel;
use crate::{Loss, StudyEvent, lone_player};

#[derive(Clone, Debug, Default)]
pub(crate) struct Games {
    pub(crate) own: Sitting,
    pub(crate) mode: Mode,
    /// A live game that the player has left, until the last thing that they did in it has gone.
    pub(crate) parting: Option<Live>,
    pub(crate) has_relay: bool,
    /// The shared game as it was after the last move that was made in this tab.
    pub(crate) moved_to: Option<Link>,
}

impl Games {
    pub(crate) fn on_show(&self) -> &Sitting {
        self.mode.sitting().unwrap_or(&self.own)
    }

    pub(crate) fn on_show_mut(&mut self) -> &mut Sitting {
        self.mode.sitting_mut().unwrap_or(&mut self.own)
    }

    pub(crate) fn live_on_show(&self) -> Option<&Live> {
        if let Mode::Live(live) = &self.mode { Some(live) } else { None }
    }

    pub(crate) fn daily(&self) -> Option<&Daily> {
        if let Mode::Daily(daily) = &self.mode { Some(daily) } else { None }
    }

    pub(crate) fn daily_mut(&mut self) -> Option<&mut Daily> {
        if let Mode::Daily(daily) = &mut self.mode { Some(daily) } else { None }
    }

    /// The attempt at the puzzle on show.
    pub(crate) fn solving(&self) -> Option<&Solving> {
        self.daily()?.solving()
    }

    /// The live game that has the socket.
    pub(crate) fn connected_mut(&mut self) -> Option<&mut Live> {
        self.mode.live_mut().or(self.parting.as_mut())
    }

    /// The sitting that a dialog changes.
    pub(crate) fn in_forms(&self) -> &Sitting {
        self.live_on_show().map_or(&self.own, |live| &live.sitting)
    }

    pub(crate) fn in_forms_mut(&mut self) -> &mut Sitting {
        if let Mode::Live(live) = &mut self.mode { &mut live.sitting } else { &mut self.own }
    }

    /// The coach is the visitor's choice and not the game's, so it holds in every mode that has advice.
    pub(crate) fn has_coach(&self) -> bool {
        self.mode.permits().advice && self.own.series().settings().coach
    }

    /// The level above the one that a round just won counts against.
    pub(crate) fn next_level(&self) -> Option<Level> {
        let series = self.own.series();
        let Some(Outcome::Won { seat, .. }) = series.outcome().filter(|_| self.mode.permits().arranging)
        else {
            return None;
        };
        Level::from_number(series.computer_at(!seat).and(series.counted_level())?.number() + 1)
    }

    /// What Undo would bring back, other than a move.
    pub(crate) fn undoable(&self) -> Option<Loss> {
        let loss = self.on_show().undoable()?;
        // Where the score cannot be changed, a win that is cleared has cost no point.
        Some(if self.mode.permits().arranging { loss } else { Loss::Board })
    }

    /// Makes a move in any game but a live one, where it goes in a log.
    pub(crate) fn play(&mut self, cell: Cell) {
        self.on_show_mut().play(cell);
        if let Mode::Shared(sitting) = &self.mode {
            self.moved_to = Some(sitting.series().link());
        }
    }

    pub(crate) fn restart(&mut self) {
        self.study(StudyEvent::ReturnToPlay);
        match &mut self.mode {
            Mode::Own => self.own.rearrange(Series::restart),
            Mode::Shared(sitting) => {
                let empty = Link::new(Game::new(sitting.series().settings().rules), sitting.first_mark());
                sitting.rearrange(|series| *series = Series::from_link(&empty));
            }
            Mode::Recent(_) | Mode::Live(_) | Mode::Daily(_) => {}
            Mode::Practice(practice) => {
                practice.sitting.rearrange(|series| series.clone_from(&practice.start))
            }
        }
    }

    pub(crate) fn choose_opponent(&mut self, level: Option<Level>) {
        match &mut self.mode {
            Mode::Own => self.own.choose_opponent(level),
            Mode::Practice(practice) => practice.choose_opponent(level),
            Mode::Shared(_) | Mode::Recent(_) | Mode::Live(_) | Mode::Daily(_) => {}
        }
    }

    pub(crate) fn seat_computer(&mut self) {
        match &mut self.mode {
            Mode::Own => self.own.rearrange(lone_player::seat_computer),
            Mode::Practice(practice) => practice.choose_opponent(Some(Level::Normal)),
            Mode::Shared(_) | Mode::Recent(_) | Mode::Live(_) | Mode::Daily(_) => {}
        }
    }

    pub(crate) fn try_again(&mut self, plies: usize) {
        if let Some(start) = Practice::at_mistake(self.on_show(), plies) {
            self.practise(start);
        }
    }

    pub(crate) fn play_from_here(&mut self) {
        let sitting = self.on_show();
        self.practise(sitting.series().practice_from(sitting.shown().moves().len()));
    }

    pub(crate) fn recall(&mut self, series: Series) {
        self.mode = Mode::recent(series);
        self.study(StudyEvent::Review);
    }

    /// Practice on a finished game ends in its review, even after a reload.
    pub(crate) fn end_practice(&mut self) {
        if let Mode::Practice(practice) = &mut self.mode {
            self.mode = std::mem::take(&mut practice.beneath);
            self.study(StudyEvent::ReturnToPlay);
            let sitting = self.on_show();
            if sitting.series().outcome().is_some() && sitting.study.panel() != Some(Panel::Moves) {
                self.study(StudyEvent::Review);
            }
        }
    }

    pub(crate) fn back_to_own(&mut self) {
        self.end_practice();
        self.mode = Mode::Own;
    }

    pub(crate) fn study(&mut self, event: StudyEvent) {
        let sitting = self.on_show_mut();
        sitting.study.handle(event, sitting.series().game().moves().len());
    }

    fn practise(&mut self, start: Series) {
        self.mode = Mode::Practice(Box::new(Practice::new(start, std::mem::take(&mut self.mode))));
    }
}
