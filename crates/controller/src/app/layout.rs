//! How the features share the page.

use tictactoe_board::Guidance;
use tictactoe_game::Seat;

use super::view::PageView;

/// How the features share the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutView {
    /// The board is empty, with no advice on it and no panel beside it.
    pub is_untouched: bool,
    /// The rule is under the board, since nothing else needs its row.
    pub has_rule: bool,
    /// "Play again" and "Review" are in that row, since the coach does not need it.
    pub has_round_end_buttons: bool,
    /// "Invite a friend" is beside the rule, on a narrow screen, while nobody has the right seat.
    pub has_invite_by_rule: bool,
    /// That row waits for the player to act, so no panel may push it out of sight.
    pub is_asking: bool,
}

impl PageView {
    /// How its parts share the page.
    pub fn layout(&self) -> LayoutView {
        let (controls, has_coach) = (&self.controls, self.analysis.coach.is_some());
        let rules = self.board.rules();
        let has_own_prompt =
            controls.has_own_prompt || self.screen.is_analysis && self.live.question.is_some();
        let has_rule = !(controls.has_round_end_buttons || has_own_prompt || has_coach);
        let may_want_a_friend =
            self.live.game.is_some() || (self.play.is_some() && self.cards[Seat::Right].offers_computer);
        let has_room_by_rule =
            has_rule && !(rules.has_extra_rules() || rules.is_misere() || self.analysis.has_panel());
        LayoutView {
            is_untouched: self.board.position.plies() == 0
                && self.board.guidance == Guidance::default()
                && !self.analysis.has_panel(),
            has_rule,
            has_round_end_buttons: controls.has_round_end_buttons && !has_coach,
            has_invite_by_rule: self.live.can_invite && may_want_a_friend && has_room_by_rule,
            is_asking: self.live.question.is_some() || controls.link.is_some(),
        }
    }
}
