use tictactoe_controller::backup::BackupOutcome;
use tictactoe_controller::library::RecentEvent;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_controller::{Action, DialogEvent, DialogKind, Event, RecordName, Scope, Storage};
use tictactoe_game::{Level, Rules, Seat};
use tictactoe_puzzles::PuzzleGame;

use super::{MONDAY, clock};
use crate::support::{HOME, Tab, TabStorage};

const RECORDS: [(&str, &str); 3] = [
    ("tictactoe.lessons", include_str!("../fixtures/lessons-v1.json")),
    ("tictactoe.puzzles", include_str!("../fixtures/puzzles-v1.json")),
    ("tictactoe.levels", include_str!("../fixtures/levels-v1.json")),
];

fn with_fixtures() -> Tab {
    let mut storage = TabStorage { clock: clock(MONDAY, "12:05", 0), ..TabStorage::default() };
    RECORDS.iter().for_each(|(key, text)| assert!(storage.write(Scope::Site, key, Some(text.trim_end()))));
    Tab::open(storage, HOME)
}

fn beaten(tab: &Tab) -> Vec<u8> {
    tab.learn().games.iter().map(|game| game.beaten.map_or(0, Level::number)).collect()
}

#[test]
fn version_1_of_each_record_opens_whole() {
    let mut tab = with_fixtures();
    assert_eq!(
        (tab.learn().lessons_done, beaten(&tab), tab.problem()),
        (vec!["line"], vec![4, 0, 0, 0, 2, 0], None)
    );
    let ratings = &tab.learn().games[2].ratings;
    assert!(
        matches!(ratings[..], [1000, up, down, last] if up > 1000 && down < up && last < down),
        "{ratings:?}"
    );
    tab.choose(PuzzleEvent::OpenLesson("block"));
    assert_eq!(tab.puzzle().lesson.unwrap().number, 2);
    tab.choose(PuzzleEvent::Practise(PuzzleGame::FourByFour, None));
    assert_eq!((tab.cost(), tab.puzzle().rating), ([1, 1], ratings.last().copied()));
}

#[test]
fn a_backup_carries_progress_in_those_formats_and_adds_it_once() {
    let (old, mut new) = (with_fixtures(), Tab::playing("3x3k3:"));
    let added = |outcome| if let BackupOutcome::Restored { added, .. } = outcome { added } else { panic!() };
    let expected = [(RecordName::Lessons, 2), (RecordName::Practice, 3), (RecordName::Levels, 2)];
    assert_eq!(added(new.restore(&old.backup())), expected);
    assert_eq!(added(new.restore(&old.backup())), []);
    assert_eq!(new.learn(), old.learn());
    for (key, text) in RECORDS {
        assert_eq!(new.stored(key).as_deref(), Some(text.trim_end()));
    }
}

#[test]
fn a_level_that_is_beaten_outlasts_its_game_and_one_that_wins_does_not_count() {
    let mut tab = Tab::with("3x3k3:a1,a2,b1,b2", serde_json::json!({ "opponent": "normal" }));
    tab.play("c1");
    tab.fill_in(DialogKind::RecentGames, [DialogEvent::Recent(RecentEvent::Clear), DialogEvent::Cancel]);
    tab.reload();
    assert_eq!(
        (tab.recent().total, beaten(&tab)[0], tab.learn().games[0].next_level()),
        (0, 4, Some(Level::Five))
    );

    let mut lost = Tab::with("3x3k3:a1,a2,b1,b2", serde_json::json!({ "opponent": "normal" }));
    lost.play("c3");
    lost.run();
    assert_eq!((lost.score(), beaten(&lost)[0]), ([0, 0, 1], 0));
}

#[test]
fn levels_are_read_from_the_games_of_a_player_who_has_no_such_record() {
    let mut tab = Tab::with("3x3k3:a1,a2,b1,b2", serde_json::json!({ "opponent": "easy" }));
    tab.play("c1");
    tab.storage.write(Scope::Site, "tictactoe.levels", None);
    tab.reload();
    assert_eq!(beaten(&tab)[0], 2);
}

#[test]
fn the_next_level_is_one_press_away_and_undo_brings_back_the_game_in_play() {
    let mut tab = Tab::playing("3x3k3:a1,b2");
    let before = tab.saved();
    tab.visit("#lesson=line");
    tab.send(Event::Open(DialogKind::Learn));
    tab.send(Event::Puzzle(PuzzleEvent::PlayLevel(PuzzleGame::Gomoku, Level::Three)));
    let view = tab.view();
    assert_eq!(
        (view.board.rules(), view.cards[Seat::Right].level, view.dialog),
        (Rules::GOMOKU, Some(Level::Three), None)
    );
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.saved(), before);
}
