//! A lookup table from the two rays along a line to its shape and its network feature.

use tictactoe_game::Rules;

use super::shape::{Ray, Rays, Shape};
use super::threat::{Tally, tally};
use crate::families::flat::lines::LineRule;

/// Past this many in a row the table would take longer to fill than it saves.
const MAX_TABLED_IN_A_ROW: u8 = 6;

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub(super) feature: u16,
    pub(super) tally: Tally,
}

impl From<Shape> for Pattern {
    fn from(shape: Shape) -> Self {
        Self { feature: shape as u16, tally: tally(shape) }
    }
}

/// The first features are the shapes, which mean the same on any board. Where five in a row wins, each
/// arrangement of marks has a feature of its own instead.
pub(super) struct Patterns {
    in_a_row: u8,
    table: Vec<Pattern>,
    /// For each feature, the feature of its shape.
    #[cfg_attr(not(feature = "unstable-training"), expect(dead_code))]
    pub(super) shapes: Vec<u16>,
}

impl Patterns {
    pub(super) fn new(rules: Rules, line_rule: LineRule) -> Self {
        let in_a_row = rules.in_a_row();
        let is_detailed = line_rule == LineRule::Wins && in_a_row == Rules::GOMOKU.in_a_row();
        let rays: Ray = if in_a_row <= MAX_TABLED_IN_A_ROW { 1 << in_a_row } else { 0 };
        let mut table = vec![Pattern::default(); usize::from(rays) << MAX_TABLED_IN_A_ROW];
        let mut shapes: Vec<u16> = (0..Shape::COUNT as u16).collect();
        for (back, forth) in (1..rays).flat_map(|back| (1..=back).map(move |forth| (back, forth))) {
            let shape = Shape::between(Rays::new(back, forth), in_a_row);
            let mut pattern = Pattern::from(shape);
            if is_detailed && !matches!(shape, Shape::Dead | Shape::Five) {
                pattern.feature = shapes.len() as u16;
                shapes.push(shape as u16);
            }
            table[usize::from(back << MAX_TABLED_IN_A_ROW | forth)] = pattern;
            table[usize::from(forth << MAX_TABLED_IN_A_ROW | back)] = pattern;
        }
        Self { in_a_row, table, shapes }
    }

    #[inline(always)]
    pub(super) fn between(&self, rays: Rays) -> Pattern {
        let (back, forth) = rays.halves();
        match self.table.get(usize::from(back) << MAX_TABLED_IN_A_ROW | usize::from(forth)) {
            Some(&pattern) => pattern,
            None => self.compute(rays),
        }
    }

    #[cold]
    fn compute(&self, rays: Rays) -> Pattern {
        Shape::between(rays, self.in_a_row).into()
    }
}
