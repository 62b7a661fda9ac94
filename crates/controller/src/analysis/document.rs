//! An analysis: a tree of moves, who played its game, and how the player likes to see it.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use tictactoe_game::{
    Branch, Cell, GameTree, GomokuRule, Import, NotationError, PerSeat, Seat, Series, Side, StatedResult,
    WonBy,
};

use crate::common::{PlayerName, Timestamp, give_names, hex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Analysis {
    /// A digest of the game that it began with, so that opening that game again finds it.
    pub(super) id: String,
    /// Shared, so that a step neither copies it nor compares it.
    pub(super) tree: Arc<GameTree>,
    /// What "Bring back" would restore, latest last.
    pub(super) deleted: Arc<Vec<Branch>>,
    /// The seats, marks and opponent of that game.
    pub(super) series: Series,
    /// The first side's name and the second's, in full, if they have been given any.
    pub(super) players: [Option<String>; 2],
    /// How that game ended, by its record.
    pub(super) result: Option<StatedResult>,
    pub(super) is_rule_assumed: bool,
    pub(super) is_turned_over: bool,
    pub(super) has_numbers: bool,
    /// Where it opens: at its last change.
    pub(super) bookmark: Vec<Cell>,
    pub(super) changed: Timestamp,
}

/// What a record says of the game on show, besides its moves and its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordView {
    /// Its result, while its last position is on show and does not show the same.
    pub result: Option<StatedResult>,
    /// What the first side and the second are called, on the left and on the right.
    pub names: PerSeat<PlayerName>,
    /// The rule that it is read under, if it states none.
    pub assumed_rule: Option<GomokuRule>,
    /// "Rules".
    pub can_change_rule: bool,
}

impl Analysis {
    pub(super) fn of_series(series: &Series) -> Self {
        let given = |side: Side| {
            let seat = series.seat_of(side);
            series.stock_name(seat).is_none().then(|| series.name(seat).to_owned())
        };
        let result = series.resigned().map(|loser| StatedResult::Won {
            winner: if series.seat_of(Side::First) == loser { Side::Second } else { Side::First },
            by: Some(WonBy::Resignation),
        });
        let (tree, series) = (GameTree::new(series.link()), series.practice_from(usize::MAX));
        Self::new(tree, series, [Side::First, Side::Second].map(given), result)
    }

    pub(super) fn of_import(import: &Import) -> Self {
        let (tree, game) = (import.tree(), import.link.game());
        let mut series = Series::from_link(tree.played());
        let [first, second] = import.players.clone();
        give_names(&mut series, &PerSeat::new(first, second));
        // A problem opens at its start, so that it does not give its solution away.
        let is_problem = import.is_record() && !game.setup().is_usual();
        Self {
            is_rule_assumed: import.is_rule_assumed,
            is_turned_over: import.is_turned_over,
            bookmark: if is_problem { Vec::new() } else { game.moves().to_vec() },
            ..Self::new(tree, series, import.players.clone(), import.result)
        }
    }

    fn new(
        tree: GameTree,
        series: Series,
        players: [Option<String>; 2],
        result: Option<StatedResult>,
    ) -> Self {
        let names = players.iter().map(|name| name.as_deref().unwrap_or_default());
        // The computer has no given name, but a game against it is not the same as one against nobody.
        let computer = series
            .settings()
            .computer
            .map(|_| if series.seat_of(Side::First) == Seat::Left { "2" } else { "1" });
        let (link, stated) = (tree.link(&[]), result.map(|result| result.to_string()).unwrap_or_default());
        Self {
            id: digest(&Vec::from_iter(names.chain([&*link, &stated]).chain(computer)).join("\n")),
            bookmark: tree.main_line(),
            tree: Arc::new(tree),
            deleted: Arc::default(),
            series,
            players,
            result,
            is_rule_assumed: false,
            is_turned_over: false,
            has_numbers: false,
            changed: Timestamp::default(),
        }
    }

    /// The same under an id of its own.
    pub(super) fn apart(self, salt: &str) -> Self {
        Self { id: digest(&[&self.id, salt].concat()), ..self }
    }

    /// Adds the lines and notes of another copy. If they do not fit, it returns that copy under an id of its own.
    pub(super) fn absorb(&mut self, other: &Self) -> Option<Self> {
        let mut tree = GameTree::clone(&self.tree);
        if tree.merge(&other.tree).is_err() {
            return Some(other.clone().apart(&other.tree.link(&[])));
        }
        (self.tree, self.changed) = (Arc::new(tree), self.changed.max(other.changed));
        None
    }

    /// Whether it is of the same players' game, as that stood some moves before the end of `later`'s.
    pub(super) fn is_earlier_than(&self, later: &Self) -> bool {
        let (own, other) = (self.series.game(), later.series.game());
        self.players == later.players
            && own.setup() == other.setup()
            && (1..other.moves().len()).contains(&own.moves().len())
            && other.moves().starts_with(own.moves())
    }

    /// Its players, at the end of `line`.
    pub(super) fn series_at(&self, line: &[Cell]) -> Series {
        self.series.with_game(self.tree.game(line))
    }

    /// The record's result, as long as the main line is still the record's game.
    pub(super) fn stated_result(&self) -> Option<StatedResult> {
        self.result.filter(|_| self.tree.main_line() == self.series.game().moves())
    }

    pub(super) fn record_view(&self, line: &[Cell]) -> Option<RecordView> {
        let (game, name) =
            (self.series.game(), |side| PlayerName::of(&self.series, self.series.seat_of(side)));
        let is_news = |stated: &StatedResult| {
            StatedResult::of(game).is_none_or(|shown| shown.winner() != stated.winner())
        };
        let view = RecordView {
            result: self.result.filter(|stated| line == game.moves() && is_news(stated)),
            names: PerSeat::new(name(Side::First), name(Side::Second)),
            assumed_rule: game.rules().gomoku_rule().filter(|_| self.is_rule_assumed),
            can_change_rule: self.is_rule_assumed && game.rules().has_choice_of_rule(),
        };
        Some(view).filter(|view| view.result.is_some() || view.assumed_rule.is_some())
    }

    /// Reads every line under `rule`. If one of them does not suit it, nothing changes.
    pub(super) fn assume_rule(&mut self, rule: GomokuRule) -> Result<(), NotationError> {
        let game = self.series.game().with_gomoku_rule(rule)?;
        self.tree = Arc::new(self.tree.with_gomoku_rule(rule)?);
        self.series = self.series.with_game(game);
        // What was deleted under one rule may not suit another.
        self.deleted = Arc::default();
        Ok(())
    }
}

fn digest(text: &str) -> String {
    hex(&Sha256::digest(text)[..8])
}
