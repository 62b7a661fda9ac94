//! Passing an analysis on.

use tictactoe_controller::analysis::{ExportEvent, ExportStatus};
use tictactoe_controller::{DialogEvent, DialogKind, DialogView, Event, JobResult, PageEffect};

use crate::support::{HOME, Tab, TabStorage, given};

fn studied() -> Tab {
    let mut tab = Tab::analysing("gomoku:h8,i9,h9");
    tab.try_line("h8 h7");
    tab.note("<b>Direct</b> ]");
    tab
}

fn saved_file(tab: &mut Tab, event: ExportEvent) -> String {
    tab.export();
    tab.send(Event::Dialog(DialogEvent::Export(event)));
    let [PageEffect::SaveFile { text, .. }] = &tab.effects[..] else { panic!("{:?}", tab.effects) };
    text.clone()
}

#[test]
fn the_link_opens_every_line_and_note_at_the_same_position_and_has_no_names() {
    let mut tab = studied();
    let (rows, view) = (tab.rows(), tab.export());
    assert_eq!(view.notation, "15x15k5:h8,h7");
    let mut friend = Tab::open(TabStorage::default(), &view.link);
    assert_eq!((friend.rows(), friend.plies(), friend.setup_form()), (rows.clone(), 2, None));
    assert_ne!(friend.names()[0], given("Mark"));
    friend.reload();
    assert_eq!(friend.rows(), rows);

    let mut pasted = Tab::playing("3x3k3:");
    pasted.open_file(&format!("Look: {}\r\n", view.link));
    assert_eq!(pasted.rows(), rows);
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let link = studied().export().link;
    let tab = Tab::open(TabStorage::default(), &link[..link.len() - 5]);
    assert_eq!((tab.mode(), tab.problem().is_some()), (None, true));
}

#[test]
fn the_sgf_opens_again_with_its_lines_notes_and_players() {
    let mut tab = studied();
    let (rows, mut friend) = (tab.rows(), Tab::open(TabStorage::default(), &format!("{HOME}#3x3k3:")));
    friend.open_file(&saved_file(&mut tab, ExportEvent::SaveSgf));
    friend.run();
    assert_eq!((friend.rows(), friend.names()), (rows, [given("Mark"), given("John")]));
}

#[test]
fn every_game_has_a_picture_and_only_five_in_a_row_has_sgf() {
    for game in ["3x3k3:a1", "ultimate:e5", "vanishing:a1"] {
        let mut tab = Tab::analysing(game);
        assert!(
            saved_file(&mut tab, ExportEvent::SaveSvg).contains("Mark") && !tab.export().has_sgf,
            "{game}"
        );
    }
}

#[test]
fn without_the_worker_it_says_that_there_are_no_files() {
    let mut tab = studied();
    tab.run();
    tab.send(Event::Open(DialogKind::Export));
    let ticket = tab.run_until_search();
    tab.end(ticket, JobResult::Failed);
    let Some(DialogView::Export(view)) = tab.view().dialog else { panic!("no dialog") };
    assert_eq!((view.files, view.status), (None, Some(ExportStatus::NoFiles)));
}
