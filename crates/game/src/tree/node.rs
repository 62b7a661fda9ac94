//! One move of a tree. A line is at most 400 moves long, so recursion here cannot overflow the stack.

use crate::{Cell, NotationError, Position};

/// The position after a move of a [`GameTree`](crate::GameTree), or its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub(super) note: String,
    pub(super) children: Vec<(Cell, Self)>,
}

impl Node {
    /// The note on the move, which is empty if there is none.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The moves that have been tried next, the main one first.
    pub fn children(&self) -> &[(Cell, Self)] {
        &self.children
    }

    pub(super) fn place_of(&self, cell: Cell) -> Option<usize> {
        self.children.iter().position(|&(other, _)| other == cell)
    }

    pub(super) fn child(&self, cell: Cell) -> Option<&Self> {
        self.place_of(cell).map(|place| &self.children[place].1)
    }

    /// The node at the end of `line`, which is added if it is missing. The caller has checked the moves.
    pub(super) fn grow(&mut self, line: &[Cell]) -> &mut Self {
        line.iter().fold(self, |node, &cell| {
            let place = node.place_of(cell).unwrap_or_else(|| {
                node.children.push((cell, Self::default()));
                node.children.len() - 1
            });
            &mut node.children[place].1
        })
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.add_note(&other.note);
        other.children.iter().for_each(|(cell, child)| self.grow(&[*cell]).merge(child));
    }

    /// Keeps both notes, unless one has the other in it.
    pub(super) fn add_note(&mut self, note: &str) {
        if note.contains(&self.note) {
            note.clone_into(&mut self.note);
        } else if !self.note.contains(note) {
            self.note.extend(["\n", note]);
        }
    }

    /// Whether every line that follows is legal, given that this node is `position`.
    pub(super) fn check_moves(&self, position: &Position) -> Result<(), NotationError> {
        self.children.iter().try_for_each(|&(cell, ref child)| {
            let mut next = position.clone();
            next.play(cell).map_err(|cause| NotationError::Move {
                number: position.plies() + 1,
                cell,
                cause,
            })?;
            child.check_moves(&next)
        })
    }

    /// The total of `measure` over this node and all that follow it.
    pub(super) fn sum(&self, measure: &dyn Fn(&Self) -> usize) -> usize {
        measure(self) + self.children.iter().map(|(_, child)| child.sum(measure)).sum::<usize>()
    }
}
