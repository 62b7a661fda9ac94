//! The answer to "Why?".

use tictactoe_board::PvMove;
use tictactoe_controller::analysis::{Explanation, Standing};
use tictactoe_engine::{Idea, Reason};

use crate::Weight::{Headline, Plain, Spoken};
use crate::common::Id;
use crate::{Weight, Words};

/// A phone has room for no more.
const MOST_IDEAS: usize = 4;

impl Words {
    pub(super) fn explanation(
        &self,
        Explanation { mistake, standing, steps, reasons }: &Explanation,
    ) -> Vec<(Weight, String)> {
        let outcome = self.standing_text(standing);
        let headline = match *mistake {
            Some(cell) => self.phrase(Id::WhyAfter).naming(cell).with("standing", outcome).text(),
            None => outcome,
        };
        let legend = self.plain(match standing {
            Standing::Ahead(..) | Standing::Even(..) => Id::WhyGuess,
            Standing::Wins(..) | Standing::Ties => proof_legend(steps),
        });
        // In a tie, threats and blocks come to nothing.
        let named = (1..).zip(reasons).filter(|_| *standing != Standing::Ties).filter_map(
            |(number, reason): (usize, _)| {
                let idea = reason.and_then(Reason::idea).filter(|&idea| idea != Idea::Block)?;
                Some((
                    Plain,
                    self.phrase(Id::WhyIdea).with("number", number).with("idea", self.idea(idea)).text(),
                ))
            },
        );
        let heard = (1..).zip(steps).flat_map(|(number, step)| self.step(number, step));
        let seen = [(Headline, headline), (Plain, legend)].into_iter().chain(named.take(MOST_IDEAS));
        seen.chain(heard.map(|text| (Spoken, text))).collect()
    }

    fn step(&self, number: usize, step: &PvMove) -> Vec<String> {
        let phrase = match step.won_board {
            Some(board) => self.phrase(Id::WhyStepWinsBoard).on(board),
            None => self.phrase(Id::WhyStep),
        };
        let mut sentences =
            vec![phrase.with("number", number).with("mark", step.mark.to_string()).naming(step.cell).text()];
        sentences.extend(step.vanished.map(|cell| {
            self.phrase(Id::StatusVanished).with("mark", step.mark.to_string()).naming(cell).text()
        }));
        sentences.extend(step.threats.iter().map(|&cell| self.phrase(Id::WhyThreat).naming(cell).text()));
        sentences.extend(step.makes_line.then(|| self.plain(Id::WhyLine)));
        sentences
    }
}

/// The message that explains what the board draws for a proved line.
fn proof_legend(steps: &[PvMove]) -> Id {
    if steps.iter().any(|step| step.won_board.is_some()) {
        Id::WhyProofWithBoards
    } else if steps.iter().any(|step| step.vanished.is_some()) {
        Id::WhyProofWithVanishing
    } else if steps.iter().any(|step| !step.threats.is_empty()) {
        Id::WhyProofWithThreats
    } else {
        Id::WhyProof
    }
}
