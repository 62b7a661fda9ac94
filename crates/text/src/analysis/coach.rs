//! Who is ahead, and what the coach's signs mean.

use tictactoe_controller::analysis::{Legend, Standing};

use crate::Weight::Plain;
use crate::common::Id;
use crate::{Passage, Words};

impl Words {
    /// Who is ahead, once that is known.
    pub fn standing(&self, standing: Option<&Standing>) -> Passage {
        self.passage(standing.map(|standing| (Plain, self.standing_text(standing))))
    }

    /// What the coach's signs mean.
    pub fn legend(&self, legend: Legend) -> String {
        let phrase = match legend {
            Legend::Proofs => self.phrase(Id::LegendProofs),
            Legend::Estimates(mark) => self.phrase(Id::LegendEstimates).with("mark", mark.to_string()),
            Legend::FewEstimates(mark) => self.phrase(Id::LegendFewEstimates).with("mark", mark.to_string()),
            Legend::FewProofs => self.phrase(Id::LegendFewProofs),
            Legend::PrincipalVariation => self.phrase(Id::LegendPreview),
            Legend::AllLose => self.phrase(Id::LegendAllLose),
        };
        phrase.text()
    }

    pub(super) fn standing_text(&self, standing: &Standing) -> String {
        let (phrase, name) = match standing {
            Standing::Wins(name, moves) => (self.phrase(Id::StandingWins).with("count", moves), name),
            Standing::Ahead(name, percent) => (self.phrase(Id::StandingAhead).with("percent", percent), name),
            Standing::Even(name, percent) => (self.phrase(Id::StandingEven).with("percent", percent), name),
            Standing::Ties => return self.plain(Id::StandingTies),
        };
        phrase.with("name", self.set_apart(name)).text()
    }
}
