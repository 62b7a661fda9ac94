//! Players, rounds, the score and saves.

use tictactoe_game::{
    Level, Link, Mark, MoveError, Name, NameError, Outcome, PerSeat, Rules, SaveError, Score, Seat, Series,
    Settings, Side, TurnError, Vacancy,
};

use crate::{cell, game};

const STARTER_WINS: &str = "a1 a2 b1 b2 c1";

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn play(series: &mut Series, cells: &str) {
    for each in cells.split(' ') {
        let played: Result<(), TurnError> = series.play(cell(each));
        played.unwrap();
    }
}

fn tally(series: &Series) -> (u32, u32, u32) {
    let score: Score = series.score();
    (score.wins(Seat::Left), score.ties(), score.wins(Seat::Right))
}

#[test]
fn seats_and_marks() {
    let number = |seat: Seat| match seat {
        Seat::Left => 1,
        Seat::Right => 2,
    };
    let letter = |mark: Mark| match mark {
        Mark::X => "X",
        Mark::O => "O",
    };
    assert_eq!((number(!Seat::Left), Seat::Left.label(), Seat::Right.label()), (2, "Player 1", "Player 2"));
    assert_eq!((letter(!Mark::X), Mark::O.to_string().as_str()), ("O", "O"));

    let mut points: PerSeat<u8> = PerSeat::new(1, 2);
    points[Seat::Right] += 1;
    assert_eq!((points[Seat::Left], points[Seat::Right]), (1, 3));
}

#[test]
fn names() {
    let zoe = name(" Zoë ");
    assert_eq!((zoe.as_str(), zoe.to_string().as_str()), ("Zoë", "Zoë"));
    assert_eq!(" ".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("W".repeat(31).parse::<Name>(), Err(NameError::TooLong));
    assert_eq!("a\u{7}b".parse::<Name>(), Err(NameError::Control));

    let mut series: Series = Series::opened_by(zoe, Settings::default());
    assert_eq!(series.rename(Seat::Right, name("ZOË")), Err(NameError::Taken));
    assert_eq!(series.rename(Seat::Right, name("無名")), Ok(()));
    let shown: [&str; 2] = [series.name(Seat::Left), series.name(Seat::Right)];
    assert_eq!(shown, ["Zoë", "無名"]);
}

#[test]
fn adding_players() {
    let mut series = Series::default();
    let vacancies = ["Ada", "Bo", "Cy"].map(|player| {
        let vacancy = series.vacancy();
        let added: Result<(), NameError> = series.add_player(name(player), Mark::O);
        added.unwrap();
        match vacancy {
            Vacancy::First => "first",
            Vacancy::Second => "second",
            Vacancy::NewPair => "new pair",
        }
    });
    assert_eq!(vacancies, ["first", "second", "new pair"]);
    assert_eq!((series.name(Seat::Left), series.mark(Seat::Left)), ("Cy", Mark::O));
}

#[test]
fn rounds() {
    let winner = |series: &Series| {
        series.outcome().map(|outcome| match outcome {
            Outcome::Won { seat, moves } => Some((seat, moves)),
            Outcome::Tied => None,
        })
    };
    let mut series = Series::default();
    assert_eq!((winner(&series), series.score()), (None, Score::default()));
    play(&mut series, STARTER_WINS);
    assert_eq!(series.outcome(), Some(Outcome::Won { seat: Seat::Left, moves: 3_usize }));
    assert_eq!((winner(&series), series.to_move()), (Some(Some((Seat::Left, 3))), None));
    assert_eq!(series.play(cell("c3")), Err(TurnError::Move(MoveError::GameOver)));

    let () = series.undo();
    assert_eq!((tally(&series), series.can_undo(), series.can_redo()), ((0, 0, 0), true, true));
    let () = series.redo();
    let () = series.restart();
    assert_eq!((series.round(), series.seat_of(Side::First)), (2_u64, Seat::Right));
    play(&mut series, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!((winner(&series), tally(&series)), (Some(None), (1, 1, 0)));

    let () = series.reset_score();
    assert_eq!((series.round(), tally(&series), series.game()), (1, (0, 0, 0), &game("3x3k3:")));
}

#[test]
fn settings_and_the_computer() {
    let mut settings = Settings::default();
    let Settings { rules, computer, left_mark, starter, coach, .. } = settings;
    assert_eq!((rules, computer, left_mark, starter, coach), (Rules::CLASSIC, None, Mark::X, None, false));
    (settings.rules, settings.left_mark, settings.coach) = (Rules::GOMOKU, Mark::O, true);
    (settings.computer, settings.starter) = (Some(Level::Easy), Some(Seat::Right));

    let mut series: Series = Series::new(settings);
    assert_eq!((series.computer_at(Seat::Left), series.computer_at(Seat::Right)), (None, Some(Level::Easy)));
    assert_eq!(series.play(cell("h8")), Err(TurnError::ComputersTurn));
    settings.computer = Some(Level::Normal);
    let () = series.configure(settings);
    assert_eq!((series.settings(), series.computer_to_move()), (settings, Some(Level::Normal)));

    let asked = series.game().clone();
    assert_eq!(series.play_computer(&asked, cell("h8")), Ok(()));
    assert_eq!(series.play_computer(&asked, cell("h9")), Err(TurnError::Stale));
}

#[test]
fn links_and_practice() {
    let link: Link = "3x3k3:b2,a1&first=o".parse().unwrap();
    let shared: Series = Series::from_link(&link);
    assert_eq!((shared.link(), shared.mark(Seat::Left), shared.to_move()), (link, Mark::O, Some(Seat::Left)));
    let practice: Series = shared.practice_from(1_usize);
    assert_eq!(practice.game(), &game("3x3k3:b2"));
}

#[test]
fn saves() {
    let opened: Result<Series, SaveError> = Series::from_json(concat!(
        r#"{"version":1,"left_name":"Zoë","right_name":null,"left_mark":"o","opponent":"hard","starter":"turns","#,
        r#""coach":false,"left_wins":2,"right_wins":5,"ties":1,"game":"3x3k3:b2,a1,c3,c1","cursor":2}"#,
    ));
    let series = opened.unwrap();
    assert_eq!((series.name(Seat::Left), series.name(Seat::Right)), ("Zoë", "Computer"));
    assert_eq!((tally(&series), series.computer_at(Seat::Right)), ((2, 1, 5), Some(Level::Hard)));
    assert_eq!((series.game().to_string().as_str(), series.can_redo()), ("3x3k3:b2,a1", true));

    let text: String = series.to_json();
    assert_eq!(Series::from_json(&text), Ok(series));
    assert_eq!(Series::from_json("{"), Err(SaveError::Damaged));
    assert_eq!(Series::from_json(r#"{"version":1000000}"#), Err(SaveError::Newer));
}
