//! A game with its side lines and notes.

mod link;
mod node;
mod outline;

pub use self::node::Node;
pub use self::outline::Outline;
pub(crate) use self::outline::OutlineWriter;
use crate::unicode::is_control;
use crate::{Cell, Game, GomokuRule, Link, MoveError, NotationError};

/// A game, the variations that branch off it, and a note on any move.
///
/// A move is named by its line: the moves from the start up to and including it. The empty line is the start.
///
/// ```
/// use tictactoe_game::{Cell, Game, GameTree, Link};
///
/// let mut tree = GameTree::new("3x3:a1,b1,b2".parse::<Link>()?);
/// let better = "3x3:a1,b2".parse::<Game>()?;
/// tree.add(better.moves())?;
/// tree.set_note(better.moves(), "The only move that holds.")?;
/// assert_eq!(Cell::list(&tree.main_line()), "a1,b1,b2");
///
/// tree.promote(better.moves());
/// assert_eq!(Cell::list(&tree.main_line()), "a1,b2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    played: Link,
    root: Node,
}

/// Why a tree refuses a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// A move breaks the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// It would have more than [`GameTree::MAX_MOVES`].
    #[error("a game and its side lines may have 10,000 moves in all")]
    TooManyMoves,
    /// A note would have more than [`GameTree::MAX_NOTE_CHARS`].
    #[error("a note may have 4,000 characters")]
    NoteTooLong,
    /// The notes would have more than [`GameTree::MAX_CHARS_IN_NOTES`].
    #[error("a game's notes may have 100,000 characters in all")]
    TooManyNotes,
    /// Its text is not what any release wrote.
    #[error("the side lines are cut short or changed")]
    Damaged,
}

/// What [`GameTree::remove`] took away: a move, and all that followed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The line of that move.
    pub line: Vec<Cell>,
    /// Its place among the alternatives to it, from 0 for the main one.
    pub place: usize,
    /// A tree with only that line, and what followed it.
    pub tree: GameTree,
}

impl GameTree {
    /// The most moves in all its lines. One line is no longer than a game can be, which is 400 moves at most.
    pub const MAX_MOVES: usize = 10_000;
    /// The longest note.
    pub const MAX_NOTE_CHARS: usize = 4_000;
    /// The most that all its notes may have together.
    pub const MAX_CHARS_IN_NOTES: usize = 100_000;

    /// A tree whose only line is the game that was `played`.
    pub fn new(played: Link) -> Self {
        let mut tree = Self::bare(played);
        tree.root.grow(tree.played.game().moves());
        tree
    }

    fn bare(played: Link) -> Self {
        Self { played: Link::new(played.game().up_to(usize::MAX), played.first()), root: Node::default() }
    }

    /// The game that it was made from. Moves that are added after its end are side lines, until one is promoted.
    pub const fn played(&self) -> &Link {
        &self.played
    }

    /// The game with the moves of `line`.
    pub fn game(&self, line: &[Cell]) -> Game {
        self.played.game().with_moves(line)
    }

    /// The start.
    pub const fn root(&self) -> &Node {
        &self.root
    }

    /// The move at the end of `line`, if the tree has it.
    pub fn node(&self, line: &[Cell]) -> Option<&Node> {
        line.iter().try_fold(&self.root, |node, &cell| node.child(cell))
    }

    /// How many of the first moves of `line` it has.
    pub fn known_plies(&self, line: &[Cell]) -> usize {
        let mut node = &self.root;
        line.iter().map_while(|&cell| node.child(cell).map(|child| node = child)).count()
    }

    /// How many moves it has, in all its lines.
    pub fn move_count(&self) -> usize {
        self.root.sum(&|_| 1) - 1
    }

    /// How many notes it has.
    pub fn note_count(&self) -> usize {
        self.root.sum(&|node| usize::from(!node.note().is_empty()))
    }

    /// Whether it has a side line or a note, which its main line alone would not show.
    pub fn is_annotated(&self) -> bool {
        self.move_count() > self.main_line().len() || self.note_count() > 0
    }

    /// The first choice at each move, up to the end of the game that was played if it follows that.
    pub fn main_line(&self) -> Vec<Cell> {
        self.extended(&[], true)
    }

    /// `line`, and then the first choice at each move.
    pub fn line_through(&self, line: &[Cell]) -> Vec<Cell> {
        let main = self.main_line();
        if main.starts_with(line) { main } else { self.extended(line, false) }
    }

    fn extended(&self, line: &[Cell], is_main: bool) -> Vec<Cell> {
        let (mut line, mut node) = (line.to_vec(), self.node(line));
        while let Some((cell, next)) = node.and_then(|node| node.children().first())
            && !(is_main && self.is_end_of_game(&line))
        {
            line.push(*cell);
            node = Some(next);
        }
        line
    }

    fn is_end_of_game(&self, line: &[Cell]) -> bool {
        !line.is_empty() && line == self.played.game().moves()
    }

    /// Adds the moves of `line` that it lacks, after any alternatives to them.
    ///
    /// # Errors
    /// If a move is not legal, or there would be too many. Nothing changes.
    pub fn add(&mut self, line: &[Cell]) -> Result<(), TreeError> {
        let mut position = self.game(&[]).position();
        line.iter().try_for_each(|&cell| position.play(cell))?;
        if self.move_count() + line.len() - self.known_plies(line) > Self::MAX_MOVES {
            return Err(TreeError::TooManyMoves);
        }
        self.root.grow(line);
        Ok(())
    }

    /// Gives the move at the end of `line` a note, adding the line if need be. An empty note is none.
    ///
    /// # Errors
    /// If the line cannot be added, or the note is past a limit. Nothing changes.
    pub fn set_note(&mut self, line: &[Cell], note: &str) -> Result<(), TreeError> {
        let mut changed = self.clone();
        changed.add(line)?;
        changed.root.grow(line).note = cleaned(note);
        changed.check_limits().map(|()| *self = changed)
    }

    /// Makes the line through `line` the main one, if the tree has it.
    pub fn promote(&mut self, line: &[Cell]) {
        if self.node(line).is_none() {
            return;
        }
        let played = self.played.game().moves();
        if line.len() > played.len() && line.starts_with(played) {
            self.played = Link::new(self.game(&[]), self.played.first());
        }
        (1..=line.len()).for_each(|plies| self.move_to_place(&line[..plies], 0));
    }

    /// Takes away the move at the end of `line` and all that follows it, if the tree has that move.
    pub fn remove(&mut self, line: &[Cell]) -> Option<Branch> {
        let (&cell, before) = line.split_last()?;
        let place = self.node(before)?.place_of(cell)?;
        let mut tree = Self::bare(Link::new(self.game(&[]), self.played.first()));
        *tree.root.grow(line) = self.root.grow(before).children.remove(place).1;
        Some(Branch { line: line.to_vec(), place, tree })
    }

    /// Puts back what was [removed](Self::remove), where it was.
    ///
    /// # Errors
    /// As for [`merge`](Self::merge).
    pub fn restore(&mut self, branch: &Branch) -> Result<(), TreeError> {
        self.merge(&branch.tree).map(|()| self.move_to_place(&branch.line, branch.place))
    }

    /// Adds the lines and the notes of `other` that it lacks. Where two notes differ, it keeps both.
    ///
    /// # Errors
    /// If `other` has another start, or the whole would be past a limit. Nothing changes.
    pub fn merge(&mut self, other: &Self) -> Result<(), TreeError> {
        if self.played.game().setup() != other.played.game().setup() {
            return Err(TreeError::Damaged);
        }
        let mut merged = self.clone();
        merged.root.merge(&other.root);
        merged.check_limits().map(|()| *self = merged)
    }

    /// The same tree under another rule for five in a row.
    ///
    /// # Errors
    /// If any of its lines does not suit that rule.
    pub fn with_gomoku_rule(&self, rule: GomokuRule) -> Result<Self, NotationError> {
        let played = Link::new(self.played.game().with_gomoku_rule(rule)?, self.played.first());
        self.root.check_moves(&played.game().up_to(0).position())?;
        Ok(Self { played, root: self.root.clone() })
    }

    fn move_to_place(&mut self, line: &[Cell], place: usize) {
        let Some((&cell, before)) = line.split_last().filter(|_| self.node(line).is_some()) else { return };
        let parent = self.root.grow(before);
        if let Some(child) = parent.place_of(cell).map(|old| parent.children.remove(old)) {
            parent.children.insert(place.min(parent.children.len()), child);
        }
    }

    fn check_limits(&self) -> Result<(), TreeError> {
        let length = |node: &Node| node.note().chars().count();
        if self.move_count() > Self::MAX_MOVES {
            Err(TreeError::TooManyMoves)
        } else if self.root.sum(&|node| usize::from(length(node) > Self::MAX_NOTE_CHARS)) > 0 {
            Err(TreeError::NoteTooLong)
        } else if self.root.sum(&length) > Self::MAX_CHARS_IN_NOTES {
            Err(TreeError::TooManyNotes)
        } else {
            Ok(())
        }
    }
}

/// Lines end in a line feed. Nothing else is left that could move a terminal's cursor, or that SGF would change.
fn cleaned(note: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\r' => Some('\n'),
        _ if !is_control(c) => Some(c),
        _ => c.is_whitespace().then_some(' '),
    };
    String::from_iter(note.replace("\r\n", "\n").chars().filter_map(plain)).trim().to_owned()
}
