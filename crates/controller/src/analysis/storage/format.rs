//! An analysis as JSON. The format has its own types, so that renaming something elsewhere cannot break it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tictactoe_game::{Branch, Cell, GameTree, Outline, SaveError, Series, StatedResult};

use crate::analysis::document::Analysis;
use crate::common::Timestamp;

#[derive(Deserialize, Serialize)]
pub(super) struct StoredAnalysis {
    id: String,
    save: String,
    tree: (String, Outline),
    /// Each has its line, its place and its tree.
    deleted: Vec<(String, usize, (String, Outline))>,
    players: [Option<String>; 2],
    result: Option<String>,
    rule_assumed: bool,
    turned_over: bool,
    numbers: bool,
    bookmark: String,
    changed: Timestamp,
}

impl StoredAnalysis {
    pub(super) fn of(analysis: &Analysis) -> Self {
        let branch = |Branch { line, place, tree }: &Branch| (Cell::list(line), *place, write_tree(tree));
        Self {
            id: analysis.id.clone(),
            save: analysis.series.to_json(),
            tree: write_tree(&analysis.tree),
            deleted: analysis.deleted.iter().map(branch).collect(),
            players: analysis.players.clone(),
            result: analysis.result.map(|result| result.to_string()),
            rule_assumed: analysis.is_rule_assumed,
            turned_over: analysis.is_turned_over,
            numbers: analysis.has_numbers,
            bookmark: Cell::list(&analysis.bookmark),
            changed: analysis.changed,
        }
    }

    pub(super) fn open(self) -> Result<Analysis, SaveError> {
        let (series, tree) = (Series::from_json(&self.save)?, read_tree(&self.tree)?);
        if series.game().setup() != tree.played().game().setup() {
            return Err(SaveError::Damaged);
        }
        let mut deleted = Vec::new();
        for (line, place, tree) in &self.deleted {
            deleted.push(Branch { line: read_line(line), place: *place, tree: read_tree(tree)? });
        }
        Ok(Analysis {
            id: self.id,
            tree: Arc::new(tree),
            deleted: Arc::new(deleted),
            series,
            players: self.players,
            result: self.result.as_deref().and_then(StatedResult::read),
            is_rule_assumed: self.rule_assumed,
            is_turned_over: self.turned_over,
            has_numbers: self.numbers,
            bookmark: read_line(&self.bookmark),
            changed: self.changed,
        })
    }
}

fn write_tree(tree: &GameTree) -> (String, Outline) {
    (tree.played().to_string(), tree.outline())
}

fn read_tree((played, outline): &(String, Outline)) -> Result<GameTree, SaveError> {
    played
        .parse()
        .ok()
        .and_then(|played| GameTree::from_outline(played, outline).ok())
        .ok_or(SaveError::Damaged)
}

/// As far as it can be read. It only says where to look, so nothing is lost with the rest.
pub(super) fn read_line(names: &str) -> Vec<Cell> {
    names.split(',').map_while(|name| name.parse().ok()).collect()
}
