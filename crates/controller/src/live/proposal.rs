//! The dialog "Propose another game", between two rounds.

use tictactoe_game::{GomokuRule, Rules};

use super::Live;
use super::game::Edit;
use super::table::Act;
use crate::common::{BoardChoice, Context};

/// What happens in "Propose another game".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProposalEvent {
    /// Picks a board.
    Choose(Rules),
    /// Picks a rule for it.
    Rule(GomokuRule),
    /// Proposes it to the friend.
    Submit,
}

/// "Propose another game".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProposalDialog {
    /// The presets, and then the board of the player's own game if that is none of them.
    pub boards: Vec<Rules>,
    /// The one that is picked, under the rule that is picked.
    pub chosen: Rules,
    /// The rule for any board that has a choice. At first it is that of the last round.
    rule: GomokuRule,
}

impl ProposalDialog {
    /// `own` is the board of the player's own game, which is where a custom one is set up.
    pub(crate) fn new(played: Rules, own: Rules) -> Self {
        let mut boards = BoardChoice::presets();
        boards.extend(Some(own.freestyle()).filter(|own| !boards.contains(own)));
        let chosen = boards.iter().copied().find(|&rules| rules != played.freestyle()).unwrap_or(played);
        let rule = played.gomoku_rule().unwrap_or(GomokuRule::Freestyle);
        Self { boards, chosen, rule }
    }

    /// Returns whether the proposal was made.
    pub(crate) fn update(&mut self, event: ProposalEvent, live: &mut Live, cx: &mut Context) -> bool {
        match (event, &mut live.current) {
            (ProposalEvent::Choose(rules), _) => self.chosen = rules,
            (ProposalEvent::Rule(rule), _) => self.rule = rule,
            (ProposalEvent::Submit, Some(screen)) => screen.request(Edit::Act(Act::Propose(self.chosen)), cx),
            (ProposalEvent::Submit, None) => {}
        }
        self.chosen = self.chosen.with_gomoku_rule(self.rule).unwrap_or(self.chosen);
        event == ProposalEvent::Submit
    }
}
