//! The network's features: for each empty cell, side and line, the pattern that a mark there would make.

use std::ops::Range;

use tictactoe_game::{Rules, Side};

use super::shape::{MAX_IN_A_ROW, Ray, Rays, Shape};
use crate::families::flat::lines::LineRule;

/// Past this many in a row the table would take longer to fill than it saves.
const MAX_TABLED_IN_A_ROW: u8 = 6;
const FIVE: u8 = Rules::GOMOKU.in_a_row();

/// The features of a rule with five in a row: the shapes, and each arrangement of marks that is neither dead nor a five.
const DETAILED: usize = 413;
/// A power of two, so that a mask replaces a bounds check.
pub(super) const FEATURE_SLOTS: usize = DETAILED.next_power_of_two();

/// How many features each rule has rows for, in the order of a weights file.
pub(super) const fn row_blocks(line_rule: LineRule) -> &'static [usize] {
    match line_rule {
        LineRule::Loses => &[Shape::COUNT; 3],
        _ => &[DETAILED, DETAILED, DETAILED, DETAILED, Shape::COUNT, Shape::COUNT],
    }
}

const fn row_block(in_a_row: u8, line_rule: LineRule, side: Side) -> usize {
    match (line_rule, in_a_row, side) {
        (LineRule::Loses, ..=3, _) | (LineRule::Wins, FIVE, _) => 0,
        (LineRule::Loses, 4, _) | (LineRule::Exact, ..) => 1,
        (LineRule::Loses, ..) | (LineRule::Renju, _, Side::First) => 2,
        (LineRule::Renju, _, Side::Second) => 3,
        (LineRule::Wins, ..FIVE, _) => 4,
        (LineRule::Wins, ..) => 5,
    }
}

/// One side's features at one cell, one for each line. They are packed, as the processor is slow to read a word that
/// it has just written in parts.
#[derive(Clone, Copy, Default)]
pub(super) struct CellFeatures(u64);

impl CellFeatures {
    #[inline(always)]
    pub(super) const fn with(self, direction: usize, feature: u16) -> Self {
        let shift = direction as u32 * u16::BITS;
        Self(self.0 & !((u16::MAX as u64) << shift) | (feature as u64) << shift)
    }

    #[inline(always)]
    pub(super) fn each(self) -> [u16; 4] {
        std::array::from_fn(|direction| (self.0 >> (direction as u32 * u16::BITS)) as u16)
    }
}

/// One side's features. The first are the shapes, which mean the same on any board. Where five in a row wins, each
/// arrangement of marks has a feature of its own instead.
pub(super) struct FeatureSet {
    /// Its rows among the network's.
    pub(super) rows: Range<usize>,
    /// How far a cell sees along a line: to the end of any line through it and, if overlines count, one further.
    pub(super) reach: u8,
    in_a_row: u8,
    table: Vec<u16>,
    /// For each feature, the feature of its shape.
    #[cfg_attr(not(any(test, feature = "unstable-training")), expect(dead_code))]
    pub(super) shapes: Vec<u16>,
}

impl FeatureSet {
    pub(super) fn new(rules: Rules, line_rule: LineRule, side: Side) -> Self {
        let in_a_row = rules.in_a_row().min(MAX_IN_A_ROW);
        let (blocks, block) = (row_blocks(line_rule), row_block(in_a_row, line_rule, side));
        let first_row = blocks[..block].iter().sum();
        let rays: Ray = if in_a_row <= MAX_TABLED_IN_A_ROW { 1 << in_a_row } else { 0 };
        let mut table = vec![0; usize::from(rays) << MAX_TABLED_IN_A_ROW];
        let mut shapes: Vec<u16> = (0..Shape::COUNT as u16).collect();
        for (back, forth) in (1..rays).flat_map(|back| (1..=back).map(move |forth| (back, forth))) {
            let shape = Shape::between(Rays::new(back, forth), in_a_row, false);
            let mut feature = shape as u16;
            if blocks[block] == DETAILED && !matches!(shape, Shape::Dead | Shape::Five) {
                feature = shapes.len() as u16;
                shapes.push(shape as u16);
            }
            table[usize::from(back << MAX_TABLED_IN_A_ROW | forth)] = feature;
            table[usize::from(forth << MAX_TABLED_IN_A_ROW | back)] = feature;
        }
        let rows = first_row..first_row + blocks[block];
        let freestyle = Self { rows, reach: in_a_row - 1, in_a_row, table, shapes };
        if line_rule.is_exact_for(side) { freestyle.with_overlines() } else { freestyle }
    }

    /// The table for rays that see one cell further. A pattern keeps its feature unless an overline changes its shape.
    fn with_overlines(self) -> Self {
        let in_a_row = self.in_a_row;
        let feature = |index: Ray| {
            let rays = Rays::new(index >> MAX_TABLED_IN_A_ROW, index % (1 << MAX_TABLED_IN_A_ROW));
            match Shape::between(rays, in_a_row, true) {
                shape if shape == Shape::between(rays, in_a_row, false) => self.of(rays.within(in_a_row - 1)),
                shape => shape as u16,
            }
        };
        let table = (0..1 << (in_a_row + 1 + MAX_TABLED_IN_A_ROW)).map(feature).collect();
        Self { table, reach: in_a_row, ..self }
    }

    #[inline(always)]
    pub(super) fn of(&self, rays: Rays) -> u16 {
        let (back, forth) = rays.halves();
        match self.table.get(usize::from(back) << MAX_TABLED_IN_A_ROW | usize::from(forth)) {
            Some(&feature) => feature,
            None => self.compute(rays),
        }
    }

    #[cold]
    fn compute(&self, rays: Rays) -> u16 {
        Shape::between(rays, self.in_a_row, false) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_feature_of_five_in_a_row_has_a_row() {
        assert_eq!(FeatureSet::new(Rules::GOMOKU, LineRule::Wins, Side::First).shapes.len(), DETAILED);
    }
}
