//! Exactly five, which clubs call standard Gomoku: a longer run, an overline, wins for neither side.

use super::rule_set::{RuleSet, Spec, Spelling};
use crate::board::Board;
use crate::dimensions::Dimensions;
use crate::{Cell, Line, RulesError, Side};

const FIVE: u8 = 5;
const MIN_SIDE: u8 = 9;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Exact;

impl Exact {
    pub(super) const SPEC: Spec = Spec {
        spelling: Spelling::Suffix { word: "exact", also_read: &[] },
        check_dimensions: |Dimensions { width, height, in_a_row }| {
            (in_a_row == FIVE && width.min(height) >= MIN_SIDE).then_some(()).ok_or(RulesError::GomokuSize)
        },
        misere_error: Some(RulesError::MisereGomoku),
        has_extra_rules: true,
    };
}

impl RuleSet for Exact {
    fn line_made_by(&self, board: &Board, cell: Cell, side: Side) -> Option<Line> {
        Line::through(cell, 1, board.dimensions, FIVE..=FIVE, &|other| board.mark_at(other) == Some(side))
    }
}
