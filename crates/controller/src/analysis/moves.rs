//! The region "Moves": a tree as rows of moves, and the steps through it.
//!
//! A side line is folded into one short row until the position on show is in it. So a big tree is as readable on a
//! phone as a small one, and about as quick to draw.

use std::fmt;
use std::sync::Arc;

use tictactoe_game::{Cell, GameTree, Mark, Node};

const MOST_FOLDED_MOVES: usize = 6;

/// Names a move by a hash of its line, which no change to the tree around it alters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveId(u64);

/// A position to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    /// Which one.
    pub id: MoveId,
    /// How many moves it has.
    pub plies: usize,
    /// The last of them.
    pub played: Option<(Cell, Mark)>,
}

/// Moves that follow one another. A row ends at a note, and after a move that has alternatives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveRow {
    /// 0 for the main line, 1 for a side line, 2 for one of its own, and so on.
    pub depth: usize,
    /// It is the first row of a side line.
    pub begins_line: bool,
    /// It is never empty.
    pub moves: Vec<MoveEntry>,
    /// The note on the last of them.
    pub note: String,
    /// There is more, which shows once one of its moves is chosen.
    pub is_folded: bool,
}

/// A step through the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the start.
    First,
    /// One move earlier.
    Previous,
    /// One move later, by the first choice.
    Next,
    /// To the end of the line.
    Last,
    /// To the move that is listed before this one, in whichever line.
    Above,
    /// To the one that is listed after it.
    Below,
}

impl MoveId {
    pub(super) fn of(line: &[Cell]) -> Self {
        line.iter().fold(Self::default(), |id, &cell| id.after(cell))
    }

    /// A round of FNV-1a.
    fn after(self, cell: Cell) -> Self {
        let code = u64::from(cell.row()) << 8 | u64::from(cell.column());
        Self((self.0 ^ (code + 1)).wrapping_mul(0x100_0000_01b3).rotate_left(29))
    }

    /// The line of this move, if `tree` has it.
    pub(super) fn find_in(self, tree: &GameTree) -> Option<Vec<Cell>> {
        let mut line = self.search(tree.root(), Self::default())?;
        line.reverse();
        Some(line)
    }

    /// The moves from `node` to this one, last first.
    fn search(self, node: &Node, id: Self) -> Option<Vec<Cell>> {
        if id == self {
            return Some(Vec::new());
        }
        node.children().iter().find_map(|(cell, child)| {
            let mut line = self.search(child, id.after(*cell))?;
            line.push(*cell);
            Some(line)
        })
    }
}

impl fmt::Display for MoveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl MoveRow {
    /// The rows of `tree`, with the lines through `shown` unfolded.
    pub(super) fn all(tree: &GameTree, shown: &[Cell]) -> Vec<Self> {
        let opener = tree.played().game().side_after(0).mark(tree.played().first());
        let mut layout = Layout { rows: Vec::new(), opener, main_plies: tree.main_line().len() };
        let start = MoveEntry { id: MoveId::default(), plies: 0, played: None };
        layout.unfold(Visit { entry: start, node: tree.root(), ahead: Some(shown) }, 0);
        layout.rows
    }
}

/// The rows of the last tree to be shown, which a step along a line leaves as they are.
#[derive(Clone, Debug, Default)]
pub(super) struct RowCache {
    tree: Option<Arc<GameTree>>,
    /// The part of the line on show that decides which side lines are unfolded.
    unfolded: Vec<Cell>,
    pub(super) rows: Arc<Vec<MoveRow>>,
}

impl RowCache {
    pub(super) fn follow(&mut self, tree: &Arc<GameTree>, line: &[Cell]) {
        let unfolded = up_to_last_branch(tree, line);
        if self.tree.as_ref() != Some(tree) || self.unfolded != unfolded {
            *self = Self {
                rows: Arc::new(MoveRow::all(tree, line)),
                tree: Some(Arc::clone(tree)),
                unfolded: unfolded.to_vec(),
            };
        }
    }
}

/// `line`, up to and including the last move by which it turns into a side line.
fn up_to_last_branch<'a>(tree: &GameTree, line: &'a [Cell]) -> &'a [Cell] {
    let mut plies = 0;
    loop {
        let straight_on = tree.line_through(&line[..plies]);
        match (plies..line.len()).find(|&index| straight_on.get(index) != Some(&line[index])) {
            Some(index) => plies = index + 1,
            None => return &line[..plies],
        }
    }
}

struct Layout {
    rows: Vec<MoveRow>,
    /// The mark that makes the first move.
    opener: Mark,
    main_plies: usize,
}

#[derive(Clone, Copy)]
struct Visit<'a> {
    entry: MoveEntry,
    node: &'a Node,
    /// The moves from here to the position on show, if it lies this way.
    ahead: Option<&'a [Cell]>,
}

impl Layout {
    fn children<'a>(&self, Visit { entry, node, ahead }: Visit<'a>) -> Vec<Visit<'a>> {
        let mark = if entry.plies.is_multiple_of(2) { self.opener } else { !self.opener };
        let visit = |(cell, node): &'a (Cell, Node)| Visit {
            entry: MoveEntry {
                id: entry.id.after(*cell),
                plies: entry.plies + 1,
                played: Some((*cell, mark)),
            },
            node,
            ahead: ahead.and_then(|ahead| ahead.strip_prefix(&[*cell])),
        };
        node.children().iter().map(visit).collect()
    }

    /// Lists a whole line. Each move's alternatives come just after it.
    fn unfold(&mut self, first: Visit<'_>, depth: usize) {
        let mut row = MoveRow { depth, begins_line: depth > 0, ..MoveRow::default() };
        let (mut next, mut alternatives) = (Some(first), Vec::new());
        while let Some(visit) = next {
            row.moves.push(visit.entry);
            let mut children = self.children(visit);
            let has_ended = children.is_empty() || depth == 0 && visit.entry.plies == self.main_plies;
            next = (!has_ended).then(|| children.remove(0));
            if has_ended {
                alternatives.append(&mut children);
            }
            if has_ended || !alternatives.is_empty() || !visit.node.note().is_empty() {
                visit.node.note().clone_into(&mut row.note);
                self.rows.push(std::mem::replace(&mut row, MoveRow { depth, ..MoveRow::default() }));
            }
            for side_line in std::mem::replace(&mut alternatives, children) {
                if side_line.ahead.is_some() {
                    self.unfold(side_line, depth + 1)
                } else {
                    self.fold(side_line, depth + 1)
                }
            }
        }
    }

    /// Lists the start of a line, up to its first note.
    fn fold(&mut self, first: Visit<'_>, depth: usize) {
        let (mut row, mut next) = (MoveRow { depth, begins_line: true, ..MoveRow::default() }, Some(first));
        while let Some(visit) = next.filter(|_| row.moves.len() < MOST_FOLDED_MOVES && row.note.is_empty()) {
            row.moves.push(visit.entry);
            visit.node.note().clone_into(&mut row.note);
            row.is_folded |= visit.node.children().len() > 1;
            next = self.children(visit).into_iter().next();
        }
        row.is_folded |= next.is_some();
        self.rows.push(row);
    }
}

impl Step {
    /// What `key`, as a browser names it, does among the moves.
    pub fn of_key(key: &str) -> Option<Self> {
        match key {
            "Home" => Some(Self::First),
            "ArrowLeft" => Some(Self::Previous),
            "ArrowRight" => Some(Self::Next),
            "ArrowUp" => Some(Self::Above),
            "ArrowDown" => Some(Self::Below),
            "End" => Some(Self::Last),
            _ => None,
        }
    }

    /// The line that it leads to from `line`, unless that is the same.
    pub(super) fn from(self, line: &[Cell], tree: &GameTree) -> Option<Vec<Cell>> {
        let listed = |offset: isize| {
            let ids = Vec::from_iter(
                MoveRow::all(tree, line).into_iter().flat_map(|row| row.moves).map(|entry| entry.id),
            );
            let own = MoveId::of(line);
            ids.get(ids.iter().position(|&id| id == own)?.checked_add_signed(offset)?)?.find_in(tree)
        };
        let target = match self {
            Self::First => Vec::new(),
            Self::Previous => line.split_last()?.1.to_vec(),
            Self::Next => [line, &[tree.node(line)?.children().first()?.0]].concat(),
            Self::Last => tree.line_through(line),
            Self::Above => listed(-1)?,
            Self::Below => listed(1)?,
        };
        Some(target).filter(|target| target != line)
    }
}
