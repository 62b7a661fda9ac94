//! Coach, Hint, "Why?" and Review, which all read one analysis.

use serde_json::json;
use tictactoe_board::CoachNote;
use tictactoe_controller::analysis::{Advice, AnalysisEvent, Explanation, Legend, Standing};
use tictactoe_controller::{Action, Event, Job, JobResult, PageEffect, StatusMessage};
use tictactoe_engine::{Budget, Engine, Network, Reason, Value};
use tictactoe_game::{Cell, Mark};
use tictactoe_worker::{Reply, Request};

use crate::support::{LOST_AT_MOVE_2, REVIEW, Tab, TabStorage, cell, given};

fn coached(game: &str) -> Tab {
    let mut tab = Tab::with(game, json!({ "coach": true }));
    tab.run();
    tab
}

fn marked(tab: &Tab) -> Vec<(Cell, CoachNote)> {
    let mut notes = tab.view().board.guidance.notes;
    notes.retain(|(_, note)| !matches!(note, CoachNote::Unmarked(_)));
    notes
}

fn explanation(tab: &mut Tab, question: Event) -> Explanation {
    tab.send(question);
    tab.run();
    match tab.view().status {
        StatusMessage::Advice(Advice::Explanation(explanation)) => explanation,
        other => panic!("{other:?}"),
    }
}

#[test]
fn where_nothing_is_proved_the_first_answer_has_three_estimates_and_who_is_ahead() {
    for game in ["ultimate:e5,d4", "15x15k5:h8,h9"] {
        let mut tab = Tab::with(game, json!({ "coach": true }));
        let first = tab.run_until_search();
        let Job::Search(Request::Report(request)) = &tab.waiting[&first] else { panic!("{game}") };
        let shallow =
            Reply::Report(Engine::new().report_for(request, Budget::nodes(5_000)), request.effort());
        tab.end(first, JobResult::Replied(shallow));
        let notes = marked(&tab);
        assert!(matches!(notes[..], [(_, CoachNote::Estimate(1..=99)), _, _]), "{game}: {notes:?}");
        let coach = tab.view().analysis.coach.unwrap();
        assert!(matches!(coach.standing, Some(Standing::Ahead(..) | Standing::Even(..))));
        assert!(matches!(coach.legend, Some(Legend::Estimates(Mark::X))));
        assert_eq!(tab.waiting.len(), 1, "it goes on to refine");
    }
}

#[test]
fn when_most_cells_lose_only_the_others_are_marked() {
    let tab = coached("15x15k5:g8,f8,h8,a15,i8,o1,j8");
    assert_eq!(Vec::from_iter(marked(&tab).into_iter().map(|(cell, _)| cell)), [cell("k8")]);
    assert_eq!(tab.view().board.cell(cell("c3")).note, Some(CoachNote::Unmarked(Value::Loss { plies: 2 })));

    let tab = coached("15x15k5:g8,a1,h8,a15,i8,o1,j8");
    assert_eq!((marked(&tab).len(), tab.view().analysis.coach.unwrap().legend), (1, Some(Legend::AllLose)));
}

#[test]
fn where_the_legend_says_that_blank_cells_lose_every_one_does() {
    // O has an open three, so most cells lose, and X wins with any of many fours.
    let mut tab = Tab::with(
        "15x15k5:c3,g13,d3,h13,e3,i13,k3,a15,l3,o15,m3,a9,g7,o9,h7,c11,i7,m11",
        json!({ "coach": true }),
    );
    tab.nodes = 300_000;
    tab.run();
    let notes = tab.view().board.guidance.notes;
    let wins = notes.iter().filter(|(_, note)| matches!(note, CoachNote::Proved(Value::Win { .. }))).count();
    assert_eq!((tab.view().analysis.coach.unwrap().legend, wins > 9), (Some(Legend::FewProofs), true));
    assert!(notes.iter().all(|(_, note)| !matches!(note, CoachNote::Unmarked(Value::Win { .. }))));
}

#[test]
fn a_review_is_the_same_however_far_the_coach_had_got() {
    let reviews = [0, 50_000].map(|nodes| {
        let mut tab = Tab::with("ultimate:e5,d4,a1", json!({ "coach": true }));
        tab.nodes = nodes;
        tab.run();
        tab.send(Event::Analysis(AnalysisEvent::SetCoach(false)));
        tab.nodes = 5_000;
        tab.reviewed().view().analysis.review
    });
    assert_eq!(reviews[0], reviews[1]);
}

#[test]
fn a_review_runs_a_search_on_each_core_and_finds_the_same_in_any_order() {
    let link = "#15x15k5:i6,i8,h7,g8,j7,g7,k8,h5,l9,m10,g6,f8,h8,h6,i5,e9,d10,g9";
    let reviews = [(0, 1), (2, 2), (64, 4)].map(|(cores, workers)| {
        let mut tab = Tab::open(TabStorage { cores, ..TabStorage::default() }, link);
        tab.nodes = 5_000;
        tab.send(Event::Analysis(AnalysisEvent::SetCoach(true)));
        tab.send(Event::Analysis(REVIEW));
        assert_eq!(tab.waiting.len(), workers);
        while let Some((&newest, _)) = tab.waiting.last_key_value() {
            tab.finish(newest);
        }
        tab.view().analysis.review.unwrap()
    });
    assert!(!reviews[0].turning_points.is_empty());
    assert!(reviews.iter().all(|review| *review == reviews[0]));
}

#[test]
fn the_network_of_the_game_on_show_is_asked_for_once() {
    let kept = |tab: &Tab| tab.effects.contains(&PageEffect::KeepNetwork(Network::Ultimate));
    let mut tab = Tab::with("ultimate:e5", json!({}));
    assert!(kept(&tab));
    tab.send(Event::Analysis(REVIEW));
    assert!(!kept(&tab) && !kept(&Tab::with("3x3k3:a1", json!({}))));
}

#[test]
fn a_hint_is_the_coachs_best_cell_with_the_coachs_value() {
    for game in ["3x3k3:a1,b1", "15x15k5:h8,a1,i8,o1,h9,h7", "ultimate:e5,d4"] {
        let mut tab = Tab::playing(game);
        tab.send(Event::Action(Action::Hint));
        tab.run();
        tab.send(Event::Analysis(AnalysisEvent::SetCoach(true)));
        tab.run();
        let StatusMessage::Advice(Advice::Hint(hint)) = tab.view().status else { panic!("{game}") };
        let worth = |note: CoachNote| match note {
            CoachNote::Proved(Value::Win { plies }) => 1000 - i32::from(plies),
            CoachNote::Estimate(percent) => percent.into(),
            _ => 0,
        };
        let best = marked(&tab).into_iter().map(|(_, note)| worth(note)).max();
        assert_eq!(tab.view().board.cell(hint.cell).note.map(worth), best, "{game}");
    }
}

#[test]
fn coach_and_hint_work_while_looking_back_and_draw_on_the_review() {
    let mut tab = Tab::with(LOST_AT_MOVE_2, json!({ "coach": true })).reviewed();
    tab.send(Event::Analysis(AnalysisEvent::LookAt(1)));
    let board = tab.view().board;
    assert_eq!((board.cell(cell("b1")).played, board.guidance.advised), (Some(Mark::O), Some(cell("b2"))));
    assert_eq!(board.cell(cell("b2")).note, Some(CoachNote::Proved(Value::Draw)));

    tab.send(Event::Analysis(AnalysisEvent::LookAt(4)));
    tab.send(Event::Action(Action::Hint));
    assert_eq!((tab.view().board.guidance.advised, tab.started.len()), (Some(cell("c3")), 0));
}

#[test]
fn why_plays_a_forced_win_out_and_changes_nothing() {
    let mut tab = coached("3x3k3:a1,b1,b2,c3");
    let (before, saved) = (tab.view(), tab.stored("tictactoe"));
    let Explanation { standing, steps, .. } = explanation(&mut tab, Event::Analysis(AnalysisEvent::Why));
    assert_eq!(standing, Standing::Wins(given("Mark"), 2));
    let story = Vec::from_iter(steps.iter().map(|step| (step.mark, step.threats.len(), step.makes_line)));
    assert_eq!(story, [(Mark::X, 2, false), (Mark::O, 1, false), (Mark::X, 0, true)]);
    assert_eq!((tab.plies(), tab.stored("tictactoe")), (4, saved));

    tab.send(Event::Analysis(AnalysisEvent::Why));
    assert_eq!(tab.view(), before);
}

#[test]
fn why_plays_a_mistake_and_then_its_punishment() {
    let mut tab = Tab::playing(LOST_AT_MOVE_2).reviewed();
    let Explanation { mistake, standing, steps, .. } =
        explanation(&mut tab, Event::Analysis(AnalysisEvent::WhyNot(1)));
    assert_eq!((mistake, standing), (Some(cell("b1")), Standing::Wins(given("Mark"), 3)));
    assert_eq!((steps[0].cell, steps.len(), steps[5].makes_line, tab.plies()), (cell("b1"), 6, true, 1));
    assert_eq!(tab.view().analysis.review.unwrap().graph.standing, None, "it would tell of the move before");
}

#[test]
fn a_hint_why_and_a_turning_point_all_name_the_idea_and_draw_its_lines() {
    let before = "15x15k5:e8,d8,f8,a1,g8,o1,h6,a15,h7,o15";
    let lines = [("e8", "i8"), ("h5", "h9")].map(|(from, to)| (cell(from), cell(to)));
    let drawn = |tab: &Tab| tab.view().board.guidance.idea.unwrap().strokes;
    let mut tab = Tab::playing(before);
    tab.nodes = 50_000;
    tab.send(Event::Action(Action::Hint));
    tab.run();
    assert!(
        matches!(tab.view().status, StatusMessage::Advice(Advice::Hint(hint)) if hint.reason == Reason::FourThree)
    );
    assert_eq!(drawn(&tab), lines);

    let why = explanation(&mut tab, Event::Analysis(AnalysisEvent::Why));
    assert_eq!(why.reasons[..3], [Reason::FourThree, Reason::BlocksOneOfTwo, Reason::OpenFour].map(Some));
    assert_eq!((&why.steps[0].strokes[..], tab.view().board.guidance.idea), (&lines[..], None));

    let mut reviewed = Tab::playing("3x3k3:a1,b1,b2,c3,b3").reviewed();
    reviewed.send(Event::Analysis(AnalysisEvent::LookAt(4)));
    let point = reviewed.view().analysis.review.unwrap().current.unwrap();
    assert_eq!((point.tactic, drawn(&reviewed).len()), (Some(Reason::Forks), 2));
}

#[test]
fn a_review_lists_five_turning_points_until_more_are_asked_for() {
    // Each side passes up a win in one, again and again.
    let mut tab = Tab::playing("4x4k3:b2,b3,c2,c3,a1,d4,d1,a4,b1,c4,a2").reviewed();
    let review = tab.view().analysis.review.unwrap();
    assert_eq!((review.turning_points.len(), review.unlisted > 0), (5, true));
    tab.send(Event::Analysis(AnalysisEvent::ListAll));
    assert_eq!(tab.view().analysis.review.unwrap().turning_points.len(), 5 + review.unlisted);
}

#[test]
fn a_game_with_no_turning_point_was_lost_from_the_start() {
    let review = Tab::playing("4x4k3:b2,a1,c2,a2,d2").reviewed().view().analysis.review.unwrap();
    assert_eq!((review.turning_points.len(), review.lost_from_the_start), (0, Some(given("John"))));
}

#[test]
fn the_graph_fills_in_and_a_click_on_it_finds_its_move() {
    let mut tab = Tab::playing(LOST_AT_MOVE_2);
    let percents = |tab: &Tab| {
        Vec::from_iter(
            tab.view().analysis.review.unwrap().graph.chances.iter().map(|chance| Some((*chance)?.percent())),
        )
    };
    tab.send(Event::Analysis(REVIEW));
    assert_eq!(percents(&tab), [None, None, None, None, None, Some(100)]);
    tab.run();
    assert_eq!(percents(&tab), [50, 50, 100, 100, 100, 100].map(Some));
    let graph = tab.view().analysis.review.unwrap().graph;
    assert_eq!([-1.0, 0.25, 0.55, 2.0, f64::NAN].map(|across| graph.plies_at(across)), [0, 1, 3, 5, 0]);
}

#[test]
fn the_coach_is_exact_on_five_by_five_and_claims_only_what_is_proved_on_gomoku() {
    let values = |game: &str, nodes: u64| {
        let mut tab = Tab::with(game, json!({ "coach": true }));
        tab.nodes = nodes;
        tab.run();
        tab.view().board.guidance.notes
    };
    let notes = values("5x5k4:c1,e2", u64::MAX);
    let ties = notes.iter().filter(|(_, note)| *note == CoachNote::Proved(Value::Draw)).count();
    assert_eq!((notes.len(), ties), (23, 22));
    assert!(notes.contains(&(cell("a3"), CoachNote::Proved(Value::Loss { plies: 16 }))));

    let notes = values("15x15k5:g8,a1,h8,a15,i8", 50_000);
    assert!(notes.contains(&(cell("c3"), CoachNote::Unmarked(Value::Loss { plies: 4 }))));
    assert!(
        !notes.iter().any(|(_, note)| matches!(note, CoachNote::Proved(Value::Win { .. } | Value::Draw)))
    );
}

#[test]
fn a_hint_its_cell_and_the_standing_give_the_same_win() {
    let mut tab = Tab::playing("15x15k5:h8,a1,i8,o1,h9,h7");
    tab.nodes = 300_000;
    for event in [Event::Action(Action::Hint), Event::Analysis(AnalysisEvent::SetCoach(true))] {
        tab.send(event);
        tab.run();
    }
    let StatusMessage::Advice(Advice::Hint(hint)) = tab.view().status else { panic!("no hint") };
    let Reason::Best(win @ Value::Win { .. }) = hint.reason else { panic!("{hint:?}") };
    assert_eq!(tab.view().board.cell(hint.cell).note, Some(CoachNote::Proved(win)));
    let standing = Standing::Wins(given("Mark"), win.winners_moves().unwrap());
    assert_eq!(tab.view().analysis.coach.unwrap().standing, Some(standing));
}
