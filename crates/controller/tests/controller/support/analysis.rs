//! What a player does and sees on the analysis board.

use tictactoe_controller::analysis::{
    AnalysisEvent, AnalysisListEvent, AnalysisRow, BoardMode, ExportView, MoveRow, NoteEvent, Step, TreeEvent,
};
use tictactoe_controller::opened::OpenFormEvent;
use tictactoe_controller::{DialogEvent, DialogKind, DialogView, Event};

use super::{ANALYSE, Tab};

impl Tab {
    pub fn analysing(game: &str) -> Self {
        let mut tab = Self::with(game, serde_json::json!({ "version": 4 }));
        tab.study([ANALYSE]);
        tab
    }

    pub fn study(&mut self, events: impl IntoIterator<Item = AnalysisEvent>) {
        events.into_iter().for_each(|event| self.send(Event::Analysis(event)));
    }

    /// Chooses a move of the main line in the region "Moves", which it opens if need be.
    pub fn look_at(&mut self, plies: usize) {
        if self.view().analysis.moves.is_none() {
            self.study([AnalysisEvent::ToggleMoves]);
        }
        let rows = self.view().analysis.moves.unwrap();
        let entry = rows.iter().filter(|row| row.depth == 0).flat_map(|row| &row.moves).nth(plies).unwrap();
        self.study([AnalysisEvent::GoTo(entry.id)]);
    }

    pub fn change_tree(&mut self, event: TreeEvent) {
        self.study([AnalysisEvent::Tree(event)]);
    }

    /// Plays `cells` from the start.
    pub fn try_line(&mut self, cells: &str) {
        self.study([AnalysisEvent::Step(Step::First)]);
        self.play(cells);
    }

    pub fn note(&mut self, text: &str) {
        self.fill_in(
            DialogKind::Note,
            [NoteEvent::Typed(text.into()), NoteEvent::Done].map(DialogEvent::Note),
        );
    }

    pub fn open_file(&mut self, text: &str) {
        self.fill_in(DialogKind::OpenGame, [DialogEvent::OpenGame(OpenFormEvent::File(Some(text.into())))]);
    }

    /// It leaves "Export" open.
    pub fn export(&mut self) -> ExportView {
        self.send(Event::Open(DialogKind::Export));
        self.run();
        let Some(DialogView::Export(view)) = self.view().dialog else { panic!("no dialog") };
        view
    }

    pub fn open_analysis(&mut self, place: usize) {
        let id = self.analyses().remove(place).id;
        self.fill_in(DialogKind::MyGames, [DialogEvent::Analyses(AnalysisListEvent::Open(id))]);
    }

    pub fn mode(&self) -> Option<BoardMode> {
        self.view().analysis.board.map(|board| board.mode)
    }

    /// The region "Moves", with a `>` for each level of a side line, notes in braces, and `…` for what is folded away.
    pub fn rows(&self) -> Vec<String> {
        let row = |MoveRow { depth, moves, note, is_folded, .. }: &MoveRow| {
            let cells = moves.iter().filter_map(|entry| Some(entry.played?.0.to_string()));
            let rest = [(!note.is_empty()).then(|| format!("{{{note}}}")), is_folded.then(|| "…".to_owned())];
            ">".repeat(*depth) + &Vec::from_iter(cells.chain(rest.into_iter().flatten())).join(" ")
        };
        self.view().analysis.moves.unwrap().iter().map(row).collect()
    }

    /// The analyses that "My games" would list.
    pub fn analyses(&self) -> Vec<AnalysisRow> {
        let mut twin = self.twin();
        twin.fill_in(DialogKind::MyGames, [DialogEvent::Analyses(AnalysisListEvent::ListMore)]);
        twin.my_games_dialog().unwrap().analyses.rows
    }
}
