//! Plain k-in-a-row, from tic-tac-toe to freestyle Gomoku, and its misère form. Neither has state of its own.

use super::rule_set::{RuleSet, Spec, Spelling};
use crate::Side;

/// A line of k or more marks wins.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Standard;

impl Standard {
    pub(super) const SPEC: Spec = Spec {
        spelling: Spelling::Size,
        check_dimensions: |_| Ok(()),
        misere_error: None,
        has_extra_rules: false,
    };
}

impl RuleSet for Standard {}

/// A line of k or more marks loses.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Misere;

impl Misere {
    pub(super) const SPEC: Spec = Spec {
        spelling: Spelling::Suffix { word: "misere", also_read: &["misère", "misÈre"] },
        ..Standard::SPEC
    };
}

impl RuleSet for Misere {
    fn winner(&self, maker: Side) -> Side {
        !maker
    }
}
