//! A lookup table from the two rays along a line to its shape and its network feature.

use tictactoe_game::{Rules, Side};

use super::shape::{MAX_IN_A_ROW, Ray, Rays, Shape};
use super::threat::{OVERLINE, Tally, tally};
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

/// How far a cell must see along a line: to the end of any line through it and, if overlines count, one further.
pub(super) fn reach(rules: Rules, line_rule: LineRule) -> u8 {
    rules.in_a_row().min(MAX_IN_A_ROW) - u8::from(!line_rule.is_exact_for(Side::First))
}

/// One side's patterns. The first features are the shapes, which mean the same on any board. Where five in a row wins, each
/// arrangement of marks has a feature of its own instead.
pub(super) struct Patterns {
    in_a_row: u8,
    table: Vec<Pattern>,
    /// For each feature, the feature of its shape.
    #[cfg_attr(not(feature = "unstable-training"), expect(dead_code))]
    pub(super) shapes: Vec<u16>,
}

impl Patterns {
    pub(super) fn new(rules: Rules, line_rule: LineRule, side: Side) -> Self {
        let freestyle = Self::freestyle(rules, line_rule);
        if line_rule.is_exact_for(Side::First) {
            freestyle.with_overlines(line_rule, side)
        } else {
            freestyle
        }
    }

    fn freestyle(rules: Rules, line_rule: LineRule) -> Self {
        let in_a_row = rules.in_a_row().min(MAX_IN_A_ROW);
        let is_detailed = line_rule != LineRule::Loses && in_a_row == Rules::GOMOKU.in_a_row();
        let rays: Ray = if in_a_row <= MAX_TABLED_IN_A_ROW { 1 << in_a_row } else { 0 };
        let mut table = vec![Pattern::default(); usize::from(rays) << MAX_TABLED_IN_A_ROW];
        let mut shapes: Vec<u16> = (0..Shape::COUNT as u16).collect();
        for (back, forth) in (1..rays).flat_map(|back| (1..=back).map(move |forth| (back, forth))) {
            let shape = Shape::between(Rays::new(back, forth), in_a_row, false);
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

    /// The table for rays that see one cell further. The network knows only freestyle, so a pattern keeps its feature
    /// unless an overline changes its shape.
    fn with_overlines(self, line_rule: LineRule, side: Side) -> Self {
        let in_a_row = self.in_a_row;
        let pattern = |index: Ray| {
            let rays = Rays::new(index >> MAX_TABLED_IN_A_ROW, index % (1 << MAX_TABLED_IN_A_ROW));
            let shape = Shape::between(rays, in_a_row, line_rule.is_exact_for(side));
            if (line_rule, side) == (LineRule::Renju, Side::First) && rays.run() > in_a_row.into() {
                Pattern { tally: OVERLINE, ..shape.into() }
            } else if shape == Shape::between(rays, in_a_row, false) {
                self.between(rays.within(in_a_row - 1))
            } else {
                shape.into()
            }
        };
        Self { table: (0..1 << (in_a_row + 1 + MAX_TABLED_IN_A_ROW)).map(pattern).collect(), ..self }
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
        Shape::between(rays, self.in_a_row, false).into()
    }
}
