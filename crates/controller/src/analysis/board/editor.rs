//! "Edit position".

use std::mem::{replace, swap};

use tictactoe_game::{
    Cell, Game, GomokuRule, Link, Mark, Rules, Series, Setup, SetupError, Side, SmallBoard,
};

use crate::analysis::document::Analysis;
use crate::common::BoardChoice;

/// What happens in "Edit position". A cell that is picked gets a mark, or loses the one that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// An empty cell will get this mark.
    Place(Mark),
    /// This mark moves first.
    ToMove(Mark),
    /// In Ultimate, the first move goes in this small board or, with `None`, anywhere.
    DueBoard(Option<SmallBoard>),
    /// Changes the game, and keeps the marks that fit its board.
    Rules(Rules),
    /// Takes every mark off.
    Clear,
    /// Swaps the position for the one that was last wiped: by "Clear", a change of game or leaving unfinished.
    BringBack,
    /// Begins a new analysis from the position, if it can be played from.
    Done,
}

/// "Edit position".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    /// The mark that an empty cell would get.
    pub placed: Mark,
    /// The mark that moves first.
    pub to_move: Mark,
    /// Where, in Ultimate.
    pub due_board: Option<SmallBoard>,
    /// The games on offer.
    pub games: Vec<Rules>,
    /// "Bring back".
    pub can_bring_back: bool,
    /// Why the position cannot be played from.
    pub fault: Option<SetupError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::analysis) struct Editor {
    pub(in crate::analysis) setup: Setup,
    /// What "Bring back" would restore.
    pub(super) wiped: Option<Setup>,
    /// The first side's mark.
    first: Mark,
    placed: Side,
    /// The game that it began with, which stays on offer even if it is a custom one.
    original: Rules,
}

impl Editor {
    pub(in crate::analysis) fn new(setup: Setup, first: Mark) -> Self {
        Self { original: setup.rules(), placed: Side::First, setup, wiped: None, first }
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        self.setup.set_mark(cell, self.setup.mark_at(cell).is_none().then_some(self.placed));
    }

    /// Returns the new analysis, once that is done.
    pub(in crate::analysis) fn update(&mut self, event: EditorEvent) -> Option<Analysis> {
        let side_of = |mark: Mark| if mark == self.first { Side::First } else { Side::Second };
        match event {
            EditorEvent::Place(mark) => self.placed = side_of(mark),
            EditorEvent::ToMove(mark) => self.setup.set_to_move(side_of(mark)),
            EditorEvent::DueBoard(board) => self.setup.set_due_board(board),
            EditorEvent::Rules(rules) => self.replace_setup(self.setup.with_rules(rules)),
            EditorEvent::Clear => self.replace_setup(Setup::new(self.setup.rules())),
            EditorEvent::BringBack => self.wiped.iter_mut().for_each(|wiped| swap(wiped, &mut self.setup)),
            EditorEvent::Done => {
                let link = Link::new(Game::from_setup(self.setup.clone()).ok()?, self.first);
                return Some(Analysis::of_series(&Series::from_link(&link)));
            }
        }
        None
    }

    fn replace_setup(&mut self, setup: Setup) {
        let old = replace(&mut self.setup, setup);
        if old.marks().count() > self.setup.marks().count() {
            self.wiped = Some(old);
        }
    }

    pub(super) fn placed(&self) -> Mark {
        self.placed.mark(self.first)
    }

    pub(in crate::analysis) fn view(&self) -> EditorView {
        let mut games = Vec::new();
        for preset in BoardChoice::presets().into_iter().filter(|rules| !rules.is_vanishing()) {
            games.push(preset);
            games.extend(
                GomokuRule::ALL.into_iter().skip(1).filter_map(|rule| preset.with_gomoku_rule(rule).ok()),
            );
        }
        if !games.contains(&self.original) {
            games.push(self.original);
        }
        EditorView {
            placed: self.placed(),
            to_move: self.setup.to_move().mark(self.first),
            due_board: self.setup.due_board(),
            games,
            can_bring_back: self.wiped.is_some(),
            fault: self.setup.position().err(),
        }
    }
}
