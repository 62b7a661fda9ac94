//! The marks, lines and labels of a picture, in the page's light colours.

use svg::Node;
use svg::node::element::{Circle, Group, Path, Text};

use super::has_stones;
use crate::{Mark, Rules};

/// The side of a cell, in the picture's units.
pub(super) const CELL: i32 = 100;
pub(super) const SHEET: &str = "#fffdf7";
pub(super) const LINE: &str = "#4a443b";
pub(super) const SOFT: &str = "#645c50";
pub(super) const GOLD: &str = "#eab332";

pub(super) type Point = (i32, i32);

pub(super) const fn ink(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "#b23622",
        Mark::O => "#1a5e8c",
    }
}

pub(super) fn stroke(path: String, colour: &str, width: i32) -> Path {
    Path::new().set("d", path).set("fill", "none").set("stroke", colour).set("stroke-width", width)
}

/// Centred by an offset, since many programs ignore `dominant-baseline`.
pub(super) fn label(text: String, (x, y): Point, size: i32, colour: &str) -> Text {
    Text::new(text).set("x", x).set("y", y + size * 35 / 100).set("font-size", size).set("fill", colour)
}

/// A stone has its number on it. X is solid and O is hollow, so they differ in print too. A pen's mark has its
/// number in the corner of the cell.
pub(super) fn mark_at((x, y): Point, mark: Mark, number: Option<usize>, rules: Rules) -> Group {
    let (colour, mut group) = (ink(mark), Group::new());
    let ring = |radius: i32, fill: &str| {
        let circle = Circle::new().set("cx", x).set("cy", y).set("r", radius);
        circle.set("fill", fill).set("stroke", colour).set("stroke-width", 8)
    };
    match (has_stones(rules), mark) {
        (true, Mark::X) => group.append(ring(42, colour)),
        (true, Mark::O) => group.append(ring(42, SHEET)),
        (false, Mark::X) => {
            group.append(stroke(format!("M{} {}l44 44m0 -44l-44 44", x - 22, y - 22), colour, 8))
        }
        (false, Mark::O) => group.append(ring(25, "none")),
    }
    let Some(number) = number else { return group };
    let text = if has_stones(rules) {
        label(
            number.to_string(),
            (x, y),
            if number < 100 { 48 } else { 38 },
            if mark == Mark::X { SHEET } else { colour },
        )
    } else {
        label(number.to_string(), (x - 34, y - 37), (10 + 2 * i32::from(rules.width())).min(26), LINE)
    };
    group.add(text.set("font-weight", "bold"))
}
