//! A position as a picture in SVG, with the number of each move on its mark.

mod shapes;
mod style;

use std::fmt;

use svg::node::element::{Group, Path, Rectangle, Text, Title};
use svg::{Document, Node};

use self::shapes::{CELL, LINE, Point, SHEET, SOFT, ink, label, mark_at, stroke};
pub use self::style::{has_stones, is_big, star_points};
use crate::{Cell, Import, Link, Mark, Position, Rules, Side, SmallBoard, Status};

/// The longer side of the picture's board, in pixels.
const PIXELS: i32 = 720;
/// A longer name is squeezed, so that it stays in its half of the caption.
const UNSQUEEZED_NAME: usize = 16;

/// A game's last position, as a diagram for a book. It prints as SVG, and has no words in any language.
///
/// ```
/// use tictactoe_game::{Import, Picture};
///
/// let svg = Picture::of(&Import::read("gomoku:h8,i9", None)?).to_string();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), tictactoe_game::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    link: Link,
    position: Position,
    players: [Option<String>; 2],
    is_turned_over: bool,
}

impl Picture {
    /// With the names of its players, and the way up that its source draws it.
    pub fn of(import: &Import) -> Self {
        Self {
            link: import.link.clone(),
            position: import.link.game().position(),
            players: import.players.clone(),
            is_turned_over: import.is_turned_over,
        }
    }

    const fn rules(&self) -> Rules {
        self.position.rules()
    }

    fn size(&self) -> Point {
        (i32::from(self.rules().width()) * CELL, i32::from(self.rules().height()) * CELL)
    }

    /// The room for the coordinates. Text is sized by it, so that it is as big on any board.
    fn margin(&self) -> i32 {
        self.size().0.max(self.size().1) / 16
    }

    fn centre(&self, cell: Cell) -> Point {
        let row = if self.is_turned_over { self.rules().height() - 1 - cell.row() } else { cell.row() };
        (i32::from(cell.column()) * CELL + CELL / 2, i32::from(row) * CELL + CELL / 2)
    }

    fn mark_of(&self, side: Side) -> Mark {
        side.mark(self.link.first())
    }

    fn grid(&self) -> Group {
        let (rules, (width, height)) = (self.rules(), self.size());
        let (inset, first, weight) = match (has_stones(rules), is_big(rules)) {
            (true, _) => (CELL / 2, CELL / 2, 3),
            (false, is_big) => (CELL / 12, CELL, if is_big { 2 } else { 3 }),
        };
        let is_thick = |place: i32| rules.is_ultimate() && place % (3 * CELL) == 0;
        let line =
            |path: String, place: i32| stroke(path, LINE, if is_thick(place) { 4 * weight } else { weight });
        let places = |length: i32| (first..length).step_by(CELL as usize);
        let columns = places(width).map(|x| line(format!("M{x} {inset}V{}", height - inset), x));
        let rows = places(height).map(|y| line(format!("M{inset} {y}H{}", width - inset), y));
        let stars = star_points(rules).into_iter().map(|cell| self.centre(cell));
        let stars = stars.map(|(x, y)| stroke(format!("M{x} {y}h0"), LINE, CELL / 5));
        columns.chain(rows).chain(stars).fold(Group::new(), Group::add)
    }

    fn coordinates(&self) -> Group {
        let (offset, size) = (-self.margin() / 2, self.margin() / 2);
        let labels = self.rules().cells().flat_map(|cell| {
            let (x, y) = self.centre(cell);
            let letter =
                (cell.row() == 0).then(|| label(cell.column_letter().to_string(), (x, offset), size, SOFT));
            let number =
                (cell.column() == 0).then(|| label((cell.row() + 1).to_string(), (offset, y), size, SOFT));
            letter.into_iter().chain(number)
        });
        labels.fold(Group::new(), Group::add)
    }

    fn marks(&self) -> Group {
        let moves = self.link.game().moves();
        let marks = self.rules().cells().filter_map(|cell| {
            let number = moves.iter().rposition(|&played| played == cell).map(|index| index + 1);
            Some(mark_at(self.centre(cell), self.mark_of(self.position.mark_at(cell)?), number, self.rules()))
        });
        marks.fold(Group::new(), Group::add)
    }

    /// What lies under the marks: the line that ended the game, Ultimate's won boards, and the one to play in.
    fn highlights(&self) -> Group {
        let frame = |board: SmallBoard| {
            let (x, y) = self.centre(board.centre());
            stroke(format!("M{} {}h276v276h-276z", x - 138, y - 138), LINE, 6)
        };
        let won = self.position.small_boards().filter_map(|board| {
            let colour = ink(self.mark_of(self.position.winner_of(board)?));
            Some(frame(board).set("stroke", "none").set("fill", colour).set("fill-opacity", 0.2))
        });
        let strokes = match self.position.status() {
            Status::Won { line, .. } => line.strokes().collect(),
            Status::Playing { .. } | Status::Drawn => Vec::new(),
        };
        let strike = |(from, to): (Cell, Cell)| -> Path {
            let ((x1, y1), (x2, y2)) = (self.centre(from), self.centre(to));
            stroke(
                format!("M{x1} {y1}L{x2} {y2}"),
                shapes::GOLD,
                if has_stones(self.rules()) { 108 } else { 20 },
            )
        };
        let due = self.position.due_board().map(frame);
        won.chain(due).chain(strokes.into_iter().map(strike)).fold(Group::new(), Group::add)
    }

    /// Each side's mark and name, with a pointer at the one to move. A problem needs that, even with no names.
    fn caption(&self) -> Option<Group> {
        if self.players == [None, None] && self.link.game().setup().is_usual() {
            return None;
        }
        // It is laid out on a line 1,600 units long, whatever the board.
        let (width, height) = self.size();
        let place = format!("translate(0 {}) scale({})", height + self.margin(), f64::from(width) / 1600.0);
        let mut caption = Group::new().set("transform", place);
        for (side, x) in [(Side::First, 110), (Side::Second, 910)] {
            caption.append(mark_at((x, 0), self.mark_of(side), None, self.rules()));
            if self.position.to_move() == Some(side) {
                caption.append(
                    Path::new().set("d", format!("M{} -22l36 22l-36 22z", x - 100)).set("fill", LINE),
                );
            }
            if let Some(name) = &self.players[side as usize] {
                caption.append(name_at(name, x + 70));
            }
        }
        Some(caption)
    }
}

fn name_at(name: &str, x: i32) -> Text {
    // XML has no way to write these, even escaped.
    let name = name.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let ems: usize = name.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    let text = label(name, (x, 0), 56, LINE).set("text-anchor", "start");
    if ems > UNSQUEEZED_NAME {
        text.set("textLength", 600).set("lengthAdjust", "spacingAndGlyphs")
    } else {
        text
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((width, height), margin, caption) = (self.size(), self.margin(), self.caption());
        let pixels = |units: i32| units * PIXELS / (width.max(height) + 2 * margin);
        let (across, down) =
            (width + 2 * margin, height + 2 * margin + if caption.is_some() { margin } else { 0 });
        let sheet =
            Rectangle::new().set("x", -margin).set("y", -margin).set("width", across).set("height", down);
        let document = Document::new()
            .set("viewBox", (-margin, -margin, across, down))
            .set("width", pixels(across))
            .set("height", pixels(down))
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("text-anchor", "middle")
            .set("stroke-linecap", "round")
            .add(Title::new(self.link.to_string()))
            .add(sheet.set("fill", SHEET));
        let layers = [self.grid(), self.highlights(), self.coordinates(), self.marks()];
        layers.into_iter().chain(caption).fold(document, Document::add).fmt(f)
    }
}
