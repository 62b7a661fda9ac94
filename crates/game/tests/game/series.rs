use proptest::prelude::*;
use proptest::sample::{Index, select};
use tictactoe_game::{
    Level, Mark, Name, NameError, Outcome, Rules, Seat, Series, Settings, Side, StockName, TurnError, Vacancy,
};

use crate::support::{cell, cells, computer_to_move, play, seeded};

const STARTER_WINS: &str = "a1 a2 b1 b2 c1";

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn tally(series: &Series) -> [u32; 3] {
    let score = series.score();
    [score.wins(Seat::Left), score.ties(), score.wins(Seat::Right)]
}

fn change(series: &mut Series, edit: impl FnOnce(&mut Settings)) {
    let mut settings = series.settings();
    edit(&mut settings);
    series.configure(settings);
}

fn after(moves: &str) -> Series {
    let mut series = Series::default();
    play(&mut series, moves);
    series
}

fn against_computer() -> Series {
    let mut series = Series::default();
    change(&mut series, |settings| settings.computer = Some(Level::Hard));
    series
}

#[test]
fn names_are_trimmed_and_checked() {
    assert_eq!(name("\u{feff}  Zoë 無 \r\n").as_str(), "Zoë 無");
    assert_eq!(name(&"é".repeat(30)).as_str().chars().count(), 30);
    for (text, reason) in [
        (" \t", NameError::Empty),
        ("\u{200d}", NameError::Empty),
        ("\u{2063}", NameError::Empty),
        ("\u{2800}", NameError::Empty),
        ("\u{115f}\u{2800} \u{e0041}\u{180e}", NameError::Empty),
        (&"W".repeat(31), NameError::TooLong),
        ("a\u{1b}[2J", NameError::Control),
        ("a\u{202e}b", NameError::Control),
    ] {
        assert_eq!(text.parse::<Name>(), Err(reason));
    }
}

#[test]
fn names_differ_ignoring_case() {
    let mut series = Series::default();
    assert_eq!(series.rename(Seat::Left, name("player 2")), Err(NameError::Taken));
    series.rename(Seat::Left, name("Straße")).unwrap();
    assert_eq!(series.add_player(name("STRASSE"), Mark::X), Err(NameError::Taken));
    assert_eq!(series.name(Seat::Right), "Player 2");
}

#[test]
fn a_name_is_composed_before_it_is_counted() {
    assert_eq!(name(&"e\u{301}".repeat(30)).as_str(), "é".repeat(30));
}

#[test]
fn names_that_look_the_same_are_taken() {
    let mut series = Series::opened_by(name("Ann Léa"), Settings::default());
    for twin in ["Ann  Léa", "Ann\u{a0}Léa", "An\u{200b}n Léa", "Ann\u{2800}Léa", "Ann LE\u{301}A\u{2063}"]
    {
        assert_eq!(series.rename(Seat::Right, name(twin)), Err(NameError::Taken), "{twin:?}");
        assert_eq!(series.add_player(name(twin), Mark::X), Err(NameError::Taken), "{twin:?}");
    }
    for other in ["AnnLéa", "Ann Lea"] {
        assert_eq!(series.rename(Seat::Right, name(other)), Ok(()));
    }
}

#[test]
fn flags_that_are_spelt_in_invisible_characters_still_differ() {
    let flag = |region: &str| {
        let tags = region.chars().filter_map(|letter| char::from_u32(0xe0000 + u32::from(letter)));
        name(&format!("🏴{}\u{e007f}", String::from_iter(tags)))
    };
    assert!(!flag("gbsct").looks_like(&flag("gbwls")));
}

#[test]
fn keeping_a_stock_name_is_not_naming_but_adding_a_player_by_it_is() {
    let mut series = Series::default();
    series.rename(Seat::Left, name("Player 1")).unwrap();
    assert_eq!(series, Series::default());
    series.add_player(name("Player 1"), Mark::X).unwrap();
    assert_eq!((series.vacancy(), series.stock_name(Seat::Left)), (Vacancy::Second, None));
}

#[test]
fn a_stock_name_steps_aside() {
    let series = Series::opened_by(name("player  2"), Settings::default());
    assert_eq!(series.name(Seat::Right), "Player 3");
    assert_eq!(series.stock_name(Seat::Right), Some(StockName::SparePlayer));
}

#[test]
fn the_first_player_chooses_and_a_third_begins_a_new_pair() {
    let mut series = Series::default();
    series.add_player(name("Mark"), Mark::O).unwrap();
    play(&mut series, STARTER_WINS);
    series.add_player(name("John"), Mark::O).unwrap();
    assert_eq!((series.name(Seat::Right), series.mark(Seat::Right)), ("John", Mark::X));
    assert_eq!((series.vacancy(), tally(&series)), (Vacancy::NewPair, [1, 0, 0]));

    series.add_player(name("John"), Mark::X).unwrap();
    assert_eq!((series.name(Seat::Left), series.name(Seat::Right)), ("John", "Player 2"));
    assert_eq!((series.round(), tally(&series), series.game().moves()), (1, [0; 3], &[][..]));
}

#[test]
fn the_second_player_takes_the_computers_seat() {
    let mut series = against_computer();
    series.add_player(name("Mark"), Mark::X).unwrap();
    play(&mut series, STARTER_WINS);
    assert_eq!(series.name(Seat::Right), "Computer");
    series.add_player(name("John"), Mark::X).unwrap();
    assert_eq!((series.settings().computer, tally(&series)), (None, [0; 3]));
}

#[test]
fn restart_keeps_an_unfinished_round_and_follows_a_finished_one() {
    let mut series = after("b2");
    series.restart();
    assert_eq!(series, Series::default());

    play(&mut series, STARTER_WINS);
    assert_eq!(series.outcome(), Some(Outcome::Won { seat: Seat::Left, moves: 3 }));
    series.restart();
    assert_eq!((series.round(), series.to_move()), (2, Some(Seat::Right)));

    play(&mut series, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!((series.outcome(), tally(&series)), (Some(Outcome::Tied), [1, 1, 0]));
}

#[test]
fn a_double_line_and_a_late_click_still_score_one_point() {
    let mut series = after("b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert!(series.play(cell("a1")).is_err());
    assert_eq!(tally(&series), [1, 0, 0]);
}

#[test]
fn undoing_a_win_takes_its_point_back() {
    let mut series = after(STARTER_WINS);
    series.undo();
    assert_eq!(tally(&series), [0; 3]);
    series.redo();
    assert_eq!(tally(&series), [1, 0, 0]);
}

#[test]
fn changing_the_starter_leaves_the_point_with_its_winner() {
    let mut series = after(STARTER_WINS);
    change(&mut series, |settings| settings.starter = Some(Seat::Right));
    assert_eq!((series.round(), tally(&series), series.to_move()), (2, [1, 0, 0], Some(Seat::Right)));
}

#[test]
fn a_new_level_leaves_the_board_alone() {
    let mut series = against_computer();
    play(&mut series, "b2 a1");
    change(&mut series, |settings| settings.computer = Some(Level::Easy));
    assert_eq!(series.game().moves(), cells("b2 a1"));
}

#[test]
fn the_computer_moves_once_and_nobody_moves_for_it() {
    let mut series = against_computer();
    play(&mut series, "b2");
    let asked = series.game().clone();
    assert_eq!(series.play(cell("a1")), Err(TurnError::ComputersTurn));
    series.play_computer(&asked, cell("a1")).unwrap();
    assert_eq!(series.play_computer(&asked, cell("c1")), Err(TurnError::Stale));

    series.restart();
    play(&mut series, "c3");
    assert_eq!(series.play_computer(&asked, cell("a1")), Err(TurnError::Stale));
}

#[test]
fn against_the_computer_undo_returns_to_the_persons_turn() {
    let mut series = against_computer();
    change(&mut series, |settings| settings.starter = Some(Seat::Right));
    play(&mut series, "a1 b2 c3");
    series.undo();
    assert_eq!((series.game().moves(), series.can_undo()), (&cells("a1")[..], false));
    series.redo();
    assert_eq!((series.game().moves(), series.can_redo()), (&cells("a1 b2 c3")[..], false));
}

#[test]
fn a_link_puts_its_starter_on_the_left() {
    let mut series = after(STARTER_WINS);
    series.restart();
    play(&mut series, "b2");
    assert_eq!(series.link().to_string(), "3x3k3:b2&first=o");

    let shared = Series::from_link(&series.link());
    assert_eq!((shared.seat_of(Side::First), shared.mark(Seat::Left)), (Seat::Left, Mark::O));
}

#[derive(Clone, Debug)]
enum Step {
    Play(Index),
    Undo,
    Redo,
    Restart,
    ResetScore,
    Add(&'static str, Mark),
    Rename(Seat, &'static str),
    Board(&'static str),
    Computer(Option<Level>),
    Starter(Option<Seat>),
}

fn steps() -> impl Strategy<Value = Step> {
    let names =
        || select(&["Ada", "ADA", "Bo", "computer", "Player 1", "Player 2", "Player 3", "\"無\\"][..]);
    prop_oneof![
        40 => any::<Index>().prop_map(Step::Play),
        10 => select(vec![Step::Undo, Step::Undo, Step::Redo, Step::Redo, Step::Restart]),
        1 => Just(Step::ResetScore),
        2 => (names(), select(vec![Mark::X, Mark::O])).prop_map(|(name, mark)| Step::Add(name, mark)),
        3 => (select(vec![Seat::Left, Seat::Right]), names()).prop_map(|(seat, name)| Step::Rename(seat, name)),
        1 => select(&["3x3", "3x3-misere", "4x3", "ultimate"][..]).prop_map(Step::Board),
        2 => select(vec![None, Some(Level::Easy), Some(Level::Hard)]).prop_map(Step::Computer),
        1 => select(vec![None, Some(Seat::Left), Some(Seat::Right)]).prop_map(Step::Starter),
    ]
}

/// Takes the step, and says whether it was accepted.
fn take(series: &mut Series, step: &Step) -> bool {
    match *step {
        Step::Play(pick) => {
            let game = series.game().clone();
            let cell = *pick.get(&game.rules().cells().collect::<Vec<_>>());
            return series.play(cell).or_else(|_| series.play_computer(&game, cell)).is_ok();
        }
        Step::Add(text, mark) => return series.add_player(name(text), mark).is_ok(),
        Step::Rename(seat, text) => return series.rename(seat, name(text)).is_ok(),
        Step::Undo => series.undo(),
        Step::Redo => series.redo(),
        Step::Restart => series.restart(),
        Step::ResetScore => series.reset_score(),
        Step::Board(text) => change(series, |settings| settings.rules = text.parse::<Rules>().unwrap()),
        Step::Computer(level) => change(series, |settings| settings.computer = level),
        Step::Starter(seat) => change(series, |settings| settings.starter = seat),
    }
    true
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_series_stays_consistent(steps in prop::collection::vec(steps(), 0..200)) {
        let mut series = Series::default();
        for step in &steps {
            let before = series.clone();
            if !take(&mut series, step) {
                prop_assert_eq!(&series, &before);
            }
            let rounds_scored = u64::from(tally(&series).iter().sum::<u32>());
            prop_assert_eq!(rounds_scored, series.round() - u64::from(series.outcome().is_none()));
            prop_assert_eq!(series.game().rules(), series.settings().rules);
            prop_assert_ne!(series.name(Seat::Left).to_lowercase(), series.name(Seat::Right).to_lowercase());
            match step {
                Step::Restart | Step::Board(_) | Step::Starter(_) | Step::Rename(..) => {
                    prop_assert_eq!(tally(&series), tally(&before));
                }
                Step::Undo if before.can_undo() => {
                    prop_assert_eq!(computer_to_move(&series), None);
                    let mut redone = series.clone();
                    redone.redo();
                    prop_assert_eq!(&redone, &before);
                }
                _ => {}
            }
            let reloaded = Series::from_json(&series.to_json()).unwrap();
            prop_assert_eq!(&reloaded, &series);
            series = reloaded;
        }
    }
}

#[test]
fn either_player_can_face_the_computer_in_the_round_in_play() {
    let mut series = Series::default();
    series.rename(Seat::Right, "Bo".parse().unwrap()).unwrap();
    series.play("b2".parse().unwrap()).unwrap();
    let facing = series.facing(Side::Second, Some(Level::Hard));
    assert_eq!(
        (facing.name(Seat::Left), facing.to_move(), facing.link()),
        ("Bo", Some(Seat::Left), series.link())
    );
    assert_eq!(computer_to_move(&series.facing(Side::First, Some(Level::Hard))), Some(Level::Hard));
}
