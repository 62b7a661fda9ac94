//! Other programs' records: their players, their result, their rule, and files of several.

use tictactoe_controller::analysis::{AnalysisEvent, RecordView, Step};
use tictactoe_controller::opened::{OpenFault, OpenFormEvent};
use tictactoe_controller::{
    CardState, DialogEvent, DialogKind, Event, JobResult, Notice, Outlook, Problem, Scope, StatusMessage,
    Storage,
};
use tictactoe_game::{GomokuRule, NotationError, Seat, SgfError, Side, StatedResult, WonBy};

use crate::support::{HOME, Tab, TabStorage, given};

const UNSTATED: &str = "(;GM[4]PB[Ann]PW[Bo]RE[W+R];B[hh];W[ii])";

fn opened(text: &str) -> Tab {
    let mut tab = Tab::playing("3x3k3:");
    tab.open_file(text);
    tab.run();
    tab
}

fn record(tab: &Tab) -> Option<RecordView> {
    tab.view().analysis.record
}

#[test]
fn the_players_and_the_result_outlast_a_reload_and_stay_out_of_the_address() {
    let mut tab = opened(UNSTATED);
    let shown = record(&tab).unwrap();
    assert_eq!(shown.result, Some(StatedResult::Won { winner: Side::Second, by: Some(WonBy::Resignation) }));
    tab.reload();
    assert_eq!(
        (tab.names(), record(&tab), tab.address.as_str()),
        ([given("Ann"), given("Bo")], Some(shown), HOME)
    );

    tab.open_file("Piskvorky 9x9, 1:1, 0\n1,1,0\nCy\nDi\n-1");
    assert_eq!(tab.names(), [given("Cy"), given("Di")]);
}

#[test]
fn playing_on_keeps_the_names_and_puts_the_result_away() {
    let mut tab = opened(UNSTATED);
    tab.play("a1");
    tab.reload();
    assert_eq!((tab.names(), record(&tab).unwrap().result), ([given("Ann"), given("Bo")], None));
}

#[test]
fn a_game_that_was_given_up_looks_over_only_at_its_last_move() {
    let mut tab = opened(UNSTATED);
    let ending = |tab: &Tab| {
        let view = tab.view();
        let StatusMessage::Game(status) = view.status else { panic!("{:?}", view.status) };
        (status.outlook, [Seat::Left, Seat::Right].map(|seat| view.cards[seat].state))
    };
    let over = (Outlook::WonByRecord(given("Bo")), [None, Some(CardState::Winner)]);
    assert_eq!(ending(&tab), over);

    tab.study([AnalysisEvent::Step(Step::Previous)]);
    assert!(matches!(ending(&tab), (Outlook::ToMove(..), _)));
    tab.reload();
    tab.study([AnalysisEvent::Step(Step::Next)]);
    assert_eq!(ending(&tab), over);
}

#[test]
fn a_record_opens_the_way_up_that_its_source_draws_it_and_a_problem_at_its_start() {
    let ways_up =
        [UNSTATED, "https://www.gomocalc.com/#/h8i9"].map(|text| opened(text).view().board.is_turned_over);
    assert_eq!(ways_up, [false, true]);
    let problem = opened("(;GM[4]AB[aa:ca]AW[hh];B[da])");
    assert_eq!((problem.plies(), problem.view().board.position.mark_count()), (0, 4));
}

#[test]
fn names_that_are_alike_or_too_long_still_show() {
    assert_eq!(opened("(;GM[4]PB[Rapfi]PW[RAPFI];B[aa])").names(), [given("Rapfi"), given("RAPFI (2)")]);
    assert_eq!(
        opened(&format!("(;GM[4]PB[{}];B[aa])", "棋".repeat(999))).names()[0],
        given(&"棋".repeat(30))
    );
}

#[test]
fn an_assumed_rule_can_be_changed_unless_the_moves_forbid_it() {
    let mut tab = opened(UNSTATED);
    assert_eq!(record(&tab).unwrap().assumed_rule, Some(GomokuRule::Freestyle));
    tab.send(Event::Analysis(AnalysisEvent::AssumeRule(GomokuRule::Renju)));
    tab.reload();
    assert_eq!(tab.view().board.rules().gomoku_rule(), Some(GomokuRule::Renju));
    assert_eq!(
        (record(&tab).unwrap().assumed_rule, tab.names()[0].clone()),
        (Some(GomokuRule::Renju), given("Ann"))
    );

    let mut tab = opened("https://www.gomocalc.com/#/f8a1g8c1h6e1h7g1h8i1");
    tab.send(Event::Analysis(AnalysisEvent::AssumeRule(GomokuRule::Renju)));
    assert!(matches!(
        tab.problem(),
        Some(Problem::Notice(Notice::UnfitRule(NotationError::Move { number: 9, .. })))
    ));
    assert_eq!(record(&tab).unwrap().assumed_rule, Some(GomokuRule::Freestyle));

    assert_eq!(record(&opened("(;GM[4]RU[4];B[aa])")), None);
}

#[test]
fn a_file_of_several_games_offers_them_again_once_it_has_closed() {
    let mut tab = opened(&format!("{UNSTATED}(;GM[1])\n(;GM[4]RU[4];B[aa])"));
    let choose =
        |tab: &mut Tab, index| tab.send(Event::Dialog(DialogEvent::OpenGame(OpenFormEvent::Choose(index))));
    tab.send(Event::Dialog(DialogEvent::Cancel));
    tab.send(Event::Open(DialogKind::OpenGame));
    choose(&mut tab, 1);
    assert_eq!(tab.open_form().unwrap().choices.unwrap()[1], Err(SgfError::OtherGame.into()));
    choose(&mut tab, 2);
    assert_eq!((tab.open_form(), tab.plies()), (None, 1));
    tab.send(Event::Open(DialogKind::OpenGame));
    choose(&mut tab, 0);
    assert_eq!(tab.plies(), 2);
}

#[test]
fn sgf_waits_for_the_worker_and_says_if_that_fails() {
    let mut tab = Tab::playing("3x3k3:");
    tab.open_file(UNSTATED);
    assert!(tab.open_form().unwrap().is_reading);
    let ticket = tab.run_until_search();
    tab.end(ticket, JobResult::Failed);
    assert_eq!(tab.open_form().unwrap().fault, Some(OpenFault::NoReader));
    tab.submit();
    tab.run();
    assert_eq!(tab.plies(), 2);

    assert_eq!(opened("(;GM[4]").open_form().unwrap().fault, Some(OpenFault::Game(SgfError::Damaged.into())));
}

#[test]
fn a_version_1_list_of_records_opens_whole() {
    let mut storage = TabStorage::default();
    storage.write(Scope::Tab, "tictactoe.imported", Some(include_str!("../fixtures/imported-v1.json")));
    let mut tab = Tab::open(storage, &format!("{HOME}#15x15k5-exact:h8,i9,a1"));
    assert_eq!(tab.names(), [given("Zoë"), given("7 Bo")]);
    tab.study([AnalysisEvent::Step(Step::Previous)]);
    let RecordView { result, assumed_rule, .. } = record(&tab).unwrap();
    assert_eq!((result.unwrap().to_string().as_str(), assumed_rule), ("B+R", Some(GomokuRule::Exact)));
}
