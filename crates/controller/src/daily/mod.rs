//! A day's puzzle, as it lies over the player's own game.

mod journal;
mod solving;
mod streak;

use std::time::Duration;

use tictactoe_daily::{Day, FIRST_DAY, seated};
use tictactoe_game::{Game, PerSeat, Rules};

pub use self::journal::Solved;
pub(crate) use self::journal::{Entry as JournalEntry, Journal};
pub(crate) use self::solving::{Activity, Solving};
pub use self::streak::StreakTask;
use crate::jobs::{Client, Errand};
use crate::sitting::Sitting;
use crate::{DailyEvent, Event, Job, LiveEvent, Timestamp};

#[derive(Clone, Debug)]
pub(crate) struct Daily {
    pub(crate) day: Day,
    /// It mirrors the attempt, for all that draws a game.
    pub(crate) sitting: Sitting,
    /// The first day of the month that the calendar is turned to.
    pub(crate) month: Day,
    stage: Stage,
    /// How many minutes have begun while it was on show. Each has an alarm of its own.
    minutes: u32,
    /// The wait for the next minute. It is set once, since an alarm starts afresh if its time changes.
    wait: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    /// The book of puzzles is on its way.
    Loading,
    /// It did not come.
    Unloaded,
    Open(Box<Solving>),
}

impl Daily {
    pub(crate) fn new(day: Day) -> Self {
        let mut daily = Self {
            day,
            sitting: Sitting::default(),
            month: day.month_start(),
            stage: Stage::Loading,
            minutes: 0,
            wait: None,
        };
        daily.mirror();
        daily
    }

    pub(crate) const fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(crate) fn solving(&self) -> Option<&Solving> {
        if let Stage::Open(solving) = &self.stage { Some(solving) } else { None }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.solving().is_some_and(|solving| solving.attempt.is_solved())
    }

    /// Whether an event applies, if a puzzle has a rule of its own for it.
    pub(crate) fn allows(&self, event: &Event) -> Option<bool> {
        Some(match event {
            Event::Picked(_) => self.solving().is_some(),
            Event::Undo | Event::Restart => self.solving().is_some_and(Solving::can_undo),
            Event::Hint => self.sitting.is_persons_turn(),
            Event::Daily(DailyEvent::ShareResult(_)) => self.is_solved(),
            Event::Live(LiveEvent::Invite) => false,
            _ => return None,
        })
    }

    /// The first days of the months before and after the calendar's, where they have puzzles to play.
    pub(crate) fn months_beside(&self, today: Day) -> [Option<Day>; 2] {
        let earlier = Some(self.month.after(-1)).filter(|&last| last >= FIRST_DAY.min(today).min(self.day));
        let later = Some(self.month.month_end().after(1)).filter(|&first| first <= today.max(self.day));
        [earlier, later].map(|day| day.map(Day::month_start).filter(|&month| month != self.month))
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.mirror();
    }

    /// `None` if the puzzle has yet to load.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Solving) -> T) -> Option<T> {
        let Stage::Open(solving) = &mut self.stage else { return None };
        let result = change(solving);
        self.mirror();
        Some(result)
    }

    pub(crate) const fn end_minute(&mut self) {
        self.minutes = self.minutes.wrapping_add(1);
        self.wait = None;
    }

    /// One wakes the page as each minute begins, so that a new day or a missed deadline shows by itself.
    pub(crate) fn errands(&mut self, now: Timestamp) -> Vec<Errand> {
        let wait = *self.wait.get_or_insert(Duration::from_secs((60 - now.0 % 60).into()));
        let alarm = (Client::Minute(self.minutes), Job::Alarm(wait));
        let jobs = match &self.stage {
            Stage::Loading => vec![Job::LoadPuzzles],
            Stage::Unloaded => Vec::new(),
            Stage::Open(solving) => solving.jobs(),
        };
        jobs.into_iter().map(|job| (Client::Daily, job)).chain([alarm]).collect()
    }

    fn mirror(&mut self) {
        let game = self.solving().map(Solving::game);
        // Until there is a puzzle, nobody here has a seat.
        self.sitting.distant = PerSeat::new(game.is_none(), game.is_none());
        self.sitting.show(seated(game.unwrap_or_else(|| Game::new(Rules::CLASSIC))));
    }
}
