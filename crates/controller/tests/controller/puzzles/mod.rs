//! Puzzles and lessons, with a clock that the tests set.

mod dates;
mod lessons;
mod links;
mod playing;
mod positions;
mod practice;
mod progress;
mod reloading;
mod solution;
mod storing;

use tictactoe_board::Pick;
use tictactoe_controller::puzzles::{
    DailyView, LearnView, PuzzleEvent, PuzzleNews, PuzzleStatus, PuzzleView, Task,
};
use tictactoe_controller::{
    Action, BrowserEvent, Clock, DialogKind, DialogView, Event, Job, StatusMessage, Timestamp,
};
use tictactoe_engine::puzzle_verifier::{Challenge, Objective};
use tictactoe_game::{Game, Setup};
use tictactoe_puzzles::{Cost, Day, SEARCH_LIMIT};

use crate::support::{HOME, Tab, TabStorage};

/// Its puzzle is on 4×4, where c4 and then a4 or c3 win.
const MONDAY: &str = "2026-12-07";
/// Its puzzle is a win in 3 on 5×5.
const WEDNESDAY: &str = "2026-12-02";

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

/// A clock that shows this date and `time`, so many hours east of Greenwich.
fn clock(date: &str, time: &str, hours_east: i16) -> Option<Clock> {
    let (hour, minute) = time.split_once(':').unwrap();
    let minutes = (day(date).number() * 24 + hour.parse::<i32>().unwrap() - i32::from(hours_east)) * 60;
    let time = Timestamp((minutes + minute.parse::<i32>().unwrap()) as u32 * 60);
    Some(Clock { time, zone: hours_east * 60 })
}

impl Tab {
    /// A first visit at noon, with the day's puzzle open.
    fn on(date: &str) -> Self {
        let mut tab =
            Self::open(TabStorage { clock: clock(date, "12:00", 0), ..TabStorage::default() }, HOME);
        tab.choose(PuzzleEvent::Today);
        tab
    }

    fn set_clock(&mut self, date: &str, time: &str, hours_east: i16) {
        self.storage.clock = clock(date, time, hours_east);
        self.send(Event::Browser(BrowserEvent::StorageChanged));
    }

    fn choose(&mut self, event: PuzzleEvent) {
        self.send(Event::Puzzle(event));
        self.run();
    }

    fn reopen(&mut self) {
        self.reload();
        self.run();
    }

    /// Plays the move that hints lead to.
    fn advance(&mut self) {
        while self.view().board.guidance.advised.is_none() {
            self.send(Event::Action(Action::Hint));
            self.run();
        }
        self.send(Event::Action(Action::Move(Pick::exact(self.view().board.guidance.advised.unwrap()))));
        self.run();
    }

    fn solve(&mut self) {
        while !self.is_solved() {
            self.advance();
        }
    }

    fn give_up(&mut self) {
        (0..2).for_each(|_| self.choose(PuzzleEvent::GiveUp));
    }

    fn puzzle_status(&self) -> PuzzleStatus {
        match self.view().status {
            StatusMessage::Puzzle(status) => status,
            other => panic!("{other:?}"),
        }
    }

    /// Solves it with no hint. Vanishing has no setups, so its puzzles need [`solve`](Self::solve).
    fn solve_cleanly(&mut self) {
        while let PuzzleStatus::Open { task, .. } = self.puzzle_status() {
            let game = Game::from_setup(Setup::of(&self.view().board.position)).unwrap();
            self.play(&Challenge::new(game, task.objective).solution(SEARCH_LIMIT).unwrap().to_string());
            self.run();
        }
    }

    /// What "Learn" would show.
    fn learn(&self) -> LearnView {
        let mut twin = self.twin();
        twin.send(Event::Open(DialogKind::Learn));
        let Some(DialogView::Learn(Some(view))) = twin.view().dialog else { panic!() };
        view
    }

    /// The jobs that are waiting, other than the alarm for the next minute.
    fn work(&self) -> Vec<&Job> {
        self.waiting.values().filter(|job| !matches!(job, Job::Alarm(_))).collect()
    }

    fn puzzle(&self) -> PuzzleView {
        self.view().puzzle.unwrap()
    }

    fn daily(&self) -> DailyView {
        self.puzzle().daily.unwrap()
    }

    fn cost(&self) -> [u32; 2] {
        let Cost { misses, hints, .. } = self.puzzle().cost.unwrap();
        [misses, hints]
    }

    fn streak(&self) -> u32 {
        self.daily().calendar.streak
    }

    /// The count that is left, and what has just happened.
    fn task(&self) -> (u8, PuzzleNews) {
        match self.view().status {
            StatusMessage::Puzzle(PuzzleStatus::Open {
                task: Task { objective: Objective::Win(moves), .. },
                news,
                ..
            }) => (moves, news),
            other => panic!("{other:?}"),
        }
    }
}
