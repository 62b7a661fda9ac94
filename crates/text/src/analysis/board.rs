//! The analysis board: its record, its editor, its dialogs and its rows in "My games".

use tictactoe_controller::analysis::{AnalysisRow, ExportStatus, RecordView};
use tictactoe_game::{Seat, SetupError, SmallBoard, TreeError};

use crate::common::Id;
use crate::{Passage, Weight, Words};

impl Words {
    /// What a record says of its result, and which rule was assumed.
    pub fn record_notes(&self, RecordView { result, names, assumed_rule, .. }: &RecordView) -> String {
        self.sentences([
            result.map(|result| self.stated_result(result, names)),
            assumed_rule.map(|rule| self.phrase(Id::RecordRuleAssumed).with("rule", self.gomoku_rule(rule))),
        ])
    }

    /// An entry of "Next move in".
    pub fn due_board_choice(&self, board: Option<SmallBoard>) -> String {
        board.map_or_else(
            || self.plain(Id::AnyOpenBoard),
            |board| self.phrase(Id::SmallBoard).on(board).text(),
        )
    }

    /// Why the position that is being edited cannot be played from.
    pub fn editor_fault(&self, fault: SetupError) -> String {
        self.position_fault(fault).text()
    }

    /// Why a note has not been kept.
    pub fn note_fault(&self, fault: TreeError) -> String {
        self.tree_fault(fault).text()
    }

    /// What came of a press in "Export".
    pub fn export_status(&self, status: ExportStatus) -> String {
        self.plain(match status {
            ExportStatus::Copied => Id::ExportCopied,
            ExportStatus::CopyByHand => Id::ExportCopyByHand,
            ExportStatus::Saved => Id::BackupSaved,
            ExportStatus::NoFiles => Id::ExportNoFiles,
        })
    }

    /// Who played the game of a kept analysis or, if nobody in particular did, its board.
    pub fn analysis_title(&self, row: &AnalysisRow) -> Passage {
        let title = row.names.as_ref().map_or_else(
            || self.board_name(row.board.game().rules()),
            |names| {
                let players =
                    self.phrase(Id::AnalysisPlayers).with("name", self.set_apart(&names[Seat::Left]));
                players.with("other", self.set_apart(&names[Seat::Right])).text()
            },
        );
        self.passage([(Weight::Plain, title)])
    }

    /// How much it holds.
    pub fn analysis_summary(&self, row: &AnalysisRow) -> String {
        self.phrase(Id::AnalysisSummary).with("moves", row.moves).with("notes", row.notes).text()
    }
}
