//! Two tabs share one store, and anything happens in either.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use tictactoe_board::Pick;
use tictactoe_controller::analysis::{
    AnalysisEvent, AnalysisListEvent, BoardMode, EditorEvent, ExportEvent, NoteEvent, Step, TreeEvent,
};
use tictactoe_controller::backup::BackupEvent;
use tictactoe_controller::library::RecentEvent;
use tictactoe_controller::opened::{OpenFormEvent, OpenedEvent};
use tictactoe_controller::play::{Dimension, PlayEvent, SetupEvent};
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_controller::settings::SettingsEvent;
use tictactoe_controller::{
    Action, BoardChoice, BrowserEvent, CardState, DialogEvent, DialogKind, Event, Job, JobResult, NameEvent,
};
use tictactoe_game::{GomokuRule, Level, Mark, Rules, Seat, Series, Vacancy};
use tictactoe_worker::Request;

use crate::support::{ANALYSE, LOST_AT_MOVE_2, REVIEW, Tab};

#[derive(Clone, Debug)]
enum Happening {
    Event(Event),
    /// One of the legal moves, whoever's turn it is.
    Move(Index),
    /// A dialog is opened, filled in and submitted.
    Dialog(DialogKind, Vec<DialogEvent>),
    /// A review is run, and one of its findings tried again.
    Practise(Index),
    /// One of the recent games is opened.
    Recall(Index),
    JobFinishes(Index),
    JobFails(Index),
    AllJobsFinish,
    Visit(String),
    Reload,
    Back,
    Forward,
}

fn opponent() -> impl Strategy<Value = Option<Level>> {
    prop::option::weighted(0.6, select(Level::ALL))
}

/// Small boards, so that rounds end and searches are quick.
fn board() -> impl Strategy<Value = BoardChoice> {
    prop_oneof![6 => Just(BoardChoice::Classic), 2 => Just(BoardChoice::Vanishing), 1 => Just(BoardChoice::Ultimate), 1 => Just(BoardChoice::Custom)]
}

fn dialog() -> impl Strategy<Value = DialogKind> {
    select(&[
        DialogKind::Menu,
        DialogKind::Setup,
        DialogKind::AddPlayer,
        DialogKind::OpenGame,
        DialogKind::MyGames,
        DialogKind::RecentGames,
        DialogKind::Note,
        DialogKind::Export,
        DialogKind::Learn,
        DialogKind::SharePuzzle,
        DialogKind::Rename(Seat::Left),
        DialogKind::Rename(Seat::Right),
    ])
}

fn form_event() -> impl Strategy<Value = DialogEvent> {
    prop_oneof![
        4 => select(&["Ada", "ada", "Bo", "Cy", "", "Computer", "Player 2"]).prop_map(|name| DialogEvent::Name(NameEvent::Typed(name.into()))),
        1 => select(&["a1 b2", LOST_AT_MOVE_2, "z9", "(;GM[4]SZ[9]PB[A];B[aa])", "classic:a1\nclassic:b2"]).prop_map(|game| DialogEvent::OpenGame(OpenFormEvent::Typed(game.into()))),
        1 => select(&["", "Best!"]).prop_map(|note| DialogEvent::Note(NoteEvent::Typed(note.into()))),
        1 => select(&[Mark::X, Mark::O]).prop_map(NameEvent::Mark).prop_map(DialogEvent::Name),
        1 => opponent().prop_map(SetupEvent::Opponent).prop_map(DialogEvent::Setup),
        1 => select(&[None, Some(Seat::Left), Some(Seat::Right)]).prop_map(SetupEvent::Starter).prop_map(DialogEvent::Setup),
        1 => board().prop_map(SetupEvent::Board).prop_map(DialogEvent::Setup),
        1 => select(&["3", "4", "99", ""]).prop_map(|size| DialogEvent::Setup(SetupEvent::Size(Dimension::Width, size.into()))),
        1 => any::<bool>().prop_map(SetupEvent::Misere).prop_map(DialogEvent::Setup),
    ]
}

fn event() -> impl Strategy<Value = Event> {
    let cells = Vec::from_iter(Rules::new(4, 4, 3).unwrap().cells());
    let plain = vec![
        Event::Action(Action::Undo),
        Event::Action(Action::Redo),
        Event::Action(Action::Restart),
        Event::Action(Action::PlayAgain),
        Event::Play(PlayEvent::TryLevel),
        Event::Action(Action::PlayTheComputer),
        Event::Play(PlayEvent::ResetScore),
        Event::Settings(SettingsEvent::SetSound(true)),
        Event::Settings(SettingsEvent::SetLanguage("es".into())),
        Event::Action(Action::Hint),
        Event::Action(Action::Share),
        Event::BackToOwnGame,
        Event::BackToReview,
        Event::Analysis(AnalysisEvent::Resume),
        Event::Analysis(AnalysisEvent::Why),
        Event::Analysis(AnalysisEvent::PlayFromHere),
        Event::Dialog(DialogEvent::Recent(RecentEvent::Clear)),
        Event::Dialog(DialogEvent::Recent(RecentEvent::Restore)),
        Event::Dialog(DialogEvent::Backup(BackupEvent::Save)),
        Event::Opened(OpenedEvent::SendMove),
        Event::Analysis(AnalysisEvent::AssumeRule(GomokuRule::Renju)),
        Event::Dialog(DialogEvent::OpenGame(OpenFormEvent::Choose(1))),
        Event::Analysis(AnalysisEvent::ListAll),
        Event::Puzzle(PuzzleEvent::LoadAgain),
        Event::Puzzle(PuzzleEvent::EarlierMonth),
        Event::Puzzle(PuzzleEvent::GiveUp),
        Event::Puzzle(PuzzleEvent::ToggleSolution),
        Event::Puzzle(PuzzleEvent::NextMove),
        Event::Puzzle(PuzzleEvent::Next),
        Event::Puzzle(PuzzleEvent::CopyLink),
        Event::Analysis(AnalysisEvent::PlayAsPuzzle(1)),
        Event::Dismiss,
        Event::Browser(BrowserEvent::StorageChanged),
        Event::Browser(BrowserEvent::SearchLoaded),
        Event::Dialog(DialogEvent::Name(NameEvent::Submit)),
        Event::Dialog(DialogEvent::Setup(SetupEvent::Submit)),
        Event::Dialog(DialogEvent::OpenGame(OpenFormEvent::Submit)),
        Event::Dialog(DialogEvent::Cancel),
        Event::Dialog(DialogEvent::Setup(SetupEvent::PlayAs(Mark::O))),
        Event::Dialog(DialogEvent::Setup(SetupEvent::ToggleMore)),
        Event::Analysis(AnalysisEvent::ToggleMoves),
        Event::Analysis(AnalysisEvent::ToggleHelp),
        Event::Analysis(AnalysisEvent::Step(Step::Previous)),
        Event::Analysis(AnalysisEvent::Step(Step::Next)),
        Event::Analysis(REVIEW),
        Event::Analysis(AnalysisEvent::StopReview),
        Event::Analysis(AnalysisEvent::Close),
        Event::Analysis(AnalysisEvent::ReturnToPlay),
        Event::Analysis(ANALYSE),
        Event::Analysis(AnalysisEvent::Step(Step::Below)),
        Event::Analysis(AnalysisEvent::Tree(TreeEvent::Promote)),
        Event::Analysis(AnalysisEvent::Tree(TreeEvent::Delete)),
        Event::Analysis(AnalysisEvent::Tree(TreeEvent::BringBack)),
        Event::Analysis(AnalysisEvent::Tree(TreeEvent::TurnOver)),
        Event::Analysis(AnalysisEvent::EditPosition),
        Event::Analysis(AnalysisEvent::Editor(EditorEvent::ToMove(Mark::O))),
        Event::Analysis(AnalysisEvent::Editor(EditorEvent::Clear)),
        Event::Analysis(AnalysisEvent::Editor(EditorEvent::BringBack)),
        Event::Analysis(AnalysisEvent::Editor(EditorEvent::Done)),
        Event::Dialog(DialogEvent::Analyses(AnalysisListEvent::Restore)),
        Event::Dialog(DialogEvent::Export(ExportEvent::SaveSvg)),
    ];
    let plies = prop_oneof![0..10_usize, Just(usize::MAX)];
    prop_oneof![
        20 => select(plain),
        2 => (select(cells), any::<bool>()).prop_map(|(cell, is_rough)| Event::Action(Action::Move(Pick { cell, is_rough }))),
        2 => opponent().prop_map(Action::SetOpponent).prop_map(Event::Action),
        1 => board().prop_map(PlayEvent::SetBoard).prop_map(Event::Play),
        1 => any::<bool>().prop_map(AnalysisEvent::SetCoach).prop_map(Event::Analysis),
        1 => dialog().prop_map(Event::Open),
        1 => form_event().prop_map(Event::Dialog),
        1 => plies.clone().prop_map(|plies| Event::Analysis(AnalysisEvent::LookAt(plies))),
        1 => plies.clone().prop_map(AnalysisEvent::WhyNot).prop_map(Event::Analysis),
        1 => plies.prop_map(AnalysisEvent::TryAgain).prop_map(Event::Analysis),
    ]
}

fn happening() -> impl Strategy<Value = Happening> {
    let fragments = vec![
        String::new(),
        String::new(),
        format!("#{LOST_AT_MOVE_2}"),
        "#3x3k3:b2&first=o".into(),
        "#?".into(),
        "#daily=2026-12-07".into(),
        "#daily=2026-12-08".into(),
        "#lesson=never-lose".into(),
        "#practice=classic".into(),
        "#puzzle=3x3k3:a1".into(),
    ];
    prop_oneof![
        20 => event().prop_map(Happening::Event),
        30 => any::<Index>().prop_map(Happening::Move),
        2 => (dialog(), prop::collection::vec(form_event(), 1..4)).prop_map(|(kind, edits)| Happening::Dialog(kind, edits)),
        2 => any::<Index>().prop_map(Happening::Practise),
        1 => any::<Index>().prop_map(Happening::Recall),
        10 => any::<Index>().prop_map(Happening::JobFinishes),
        2 => any::<Index>().prop_map(Happening::JobFails),
        10 => Just(Happening::AllJobsFinish),
        1 => select(fragments).prop_map(Happening::Visit),
        1 => Just(Happening::Reload),
        2 => Just(Happening::Back),
        1 => Just(Happening::Forward),
    ]
}

fn let_happen(happening: &Happening, tab: &mut Tab) {
    let job = |index: &Index| {
        (!tab.waiting.is_empty()).then(|| *index.get(&Vec::from_iter(tab.waiting.keys().copied())))
    };
    match happening {
        Happening::Event(event) => tab.send(event.clone()),
        Happening::Move(index) => {
            let moves = Vec::from_iter(tab.view().board.position.legal_moves());
            tab.send(if moves.is_empty() {
                Event::Browser(BrowserEvent::StorageChanged)
            } else {
                Event::Action(Action::Move(Pick::exact(*index.get(&moves))))
            });
        }
        Happening::Dialog(kind, edits) => {
            tab.fill_in(*kind, edits.iter().cloned());
            tab.submit();
        }
        Happening::Practise(index) => {
            tab.send(Event::Analysis(REVIEW));
            tab.run();
            if let Some(review) =
                tab.view().analysis.review.filter(|review| !review.turning_points.is_empty())
            {
                tab.send(Event::Analysis(AnalysisEvent::TryAgain(
                    index.get(&review.turning_points).swing.plies,
                )));
            }
        }
        Happening::Recall(index) => {
            if let Some(games) = Some(tab.recent().games).filter(|games| !games.is_empty()) {
                tab.send(Event::Dialog(DialogEvent::Recent(RecentEvent::Open(Box::new(
                    index.get(&games).series.clone(),
                )))));
            }
        }
        Happening::JobFinishes(index) => job(index).into_iter().for_each(|ticket| tab.finish(ticket)),
        Happening::JobFails(index) => {
            job(index).into_iter().for_each(|ticket| tab.end(ticket, JobResult::Failed))
        }
        Happening::AllJobsFinish => tab.run(),
        Happening::Visit(fragment) => tab.visit(fragment),
        Happening::Reload => tab.reload(),
        Happening::Back => tab.go_back(),
        Happening::Forward => tab.go_forward(),
    }
}

fn rounds(series: &Series) -> u64 {
    let score = series.score();
    u64::from(score.wins(Seat::Left) + score.ties() + score.wins(Seat::Right))
}

fn is_thinking(tab: &Tab) -> bool {
    tab.view().cards[Seat::Right].state == Some(CardState::Thinking)
}

/// An account that is kept apart from the controller's.
#[derive(Default)]
struct Ledger {
    /// The most rounds that could have been counted: one for each game seen to end.
    rounds_ended: u64,
}

/// What Undo has to bring back. Names may have been typed since, and arrow keys pass through levels.
fn substance(series: &Series) -> impl PartialEq + std::fmt::Debug {
    let settings = series.settings();
    (series.link(), series.score(), settings.computer.is_some(), settings.left_mark, settings.starter)
}

impl Ledger {
    fn check(&mut self, happening: &Happening, before: &Series, tab: &Tab) {
        let after = tab.saved();
        let (old_moves, new_moves) = (before.game().moves(), after.game().moves());
        let is_job = matches!(
            happening,
            Happening::JobFinishes(_)
                | Happening::JobFails(_)
                | Happening::AllJobsFinish
                | Happening::Practise(_)
        );
        let is_step =
            matches!(happening, Happening::Event(Event::Action(Action::Undo) | Event::Action(Action::Redo)));
        let has_grown = new_moves.len() > old_moves.len() && !is_step;
        if has_grown {
            assert_eq!(new_moves[..new_moves.len() - 1], *old_moves, "one move at a time");
            assert_eq!(
                before.to_move().and_then(|seat| before.computer_at(seat)).is_some(),
                is_job,
                "each side makes its own moves"
            );
        }
        assert!(!is_job || has_grown || after == *before, "a job only ever makes the computer's move");

        self.rounds_ended += u64::from(has_grown && after.outcome().is_some());
        assert!(rounds(&after) <= self.rounds_ended, "no point without a game");
        assert!(tab.twin().second_tab().recent().total as u64 <= self.rounds_ended, "no round is kept twice");
        assert_eq!(rounds(&after), after.round() - u64::from(after.outcome().is_none()));

        let stepped = |event: Event| {
            let mut other = tab.twin().second_tab();
            other.send(event);
            other.saved()
        };
        let is_wipe =
            !is_step && (rounds(&after) < rounds(before) || (before.can_undo() && new_moves.is_empty()));
        if is_wipe || has_grown && !is_job {
            assert_eq!(
                substance(&stepped(Event::Action(Action::Undo))),
                substance(before),
                "Undo takes back one step"
            );
        }
        let is_new_pair = before.vacancy() == Vacancy::NewPair
            && matches!(happening, Happening::Dialog(DialogKind::AddPlayer, _));
        if is_new_pair && after != *before {
            assert_eq!(stepped(Event::Action(Action::Undo)), *before, "the last pair comes back whole");
        }
        if is_wipe {
            let mut other = tab.twin().second_tab();
            other.send(Event::Action(Action::Undo));
            (0..=Rules::ULTIMATE.cell_count()).for_each(|_| other.send(Event::Action(Action::Redo)));
            assert_eq!(other.saved(), after, "Redo comes forward again");
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn slow_nothing_breaks_whatever_happens(story in prop::collection::vec((0..2_usize, happening()), 1..120), is_named: bool) {
        let first = if is_named { Tab::playing("3x3k3:") } else { Tab::unnamed("3x3k3:") };
        let (mut tabs, mut ledger) = ([first.second_tab(), first], Ledger::default());
        for (index, happening) in &story {
            let tab = &mut tabs[*index];
            let (before, shown) = (tab.saved(), tab.view());
            let_happen(happening, tab);
            ledger.check(happening, &before, tab);

            let is_computers = |job: &Job| match job {
                Job::Search(request) => matches!(request, Request::Move { .. } | Request::Ruling(..)),
                // A longer one in a puzzle is for a refutation to be seen.
                Job::Pause(time) if tab.view().puzzle.is_some() => time.as_secs() == 0,
                job => !matches!(job, Job::Alarm(_) | Job::Copy(_) | Job::Download(_) | Job::LoadLanguage(_)),
            };
            // A ruling goes on while the player looks back, as their move is already made.
            if tab.mode() != Some(BoardMode::LookingBack) {
                assert_eq!(is_thinking(tab), tab.waiting.values().any(is_computers), "the computer is never stuck");
            }
            if (shown.opened.is_some() || shown.screen.is_analysis) && matches!(happening, Happening::Event(Event::Action(Action::Restart))) {
                let mut undone = tab.twin();
                undone.send(Event::Action(Action::Undo));
                let was_cleared = shown.board.position != tab.view().board.position && shown.controls.can_undo;
                let was_latest = shown.analysis.board.is_none_or(|board| board.mode == BoardMode::Practice);
                assert!(!(was_cleared && was_latest) || undone.view().board.position == shown.board.position);
            }
        }

        for tab in &mut tabs {
            tab.send(Event::BackToOwnGame);
            tab.run();
            assert!(!is_thinking(tab), "the computer moves in the end");
        }
        let [one, other] = tabs.map(|tab| tab.view());
        assert_eq!((one.score, one.controls.can_undo), (other.score, other.controls.can_undo));
    }
}
