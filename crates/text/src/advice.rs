//! What the analysis says: who is ahead, a hint, and the answer to "Why?".

use tictactoe_board::PvMove;
use tictactoe_controller::{Advice, Explanation, Finding, Legend, Standing};
use tictactoe_engine::{Reason, Value};

use crate::Weight::{Headline, Plain, Spoken};
use crate::status::headed;
use crate::{Passage, Weight, Words};

impl Words {
    /// Who is ahead, once that is known.
    pub fn standing(&self, standing: Option<&Standing>) -> Passage {
        self.passage(standing.map(|standing| (Plain, self.standing_text(standing))))
    }

    /// What the coach's signs mean.
    pub fn legend(&self, legend: Legend) -> String {
        let phrase = match legend {
            Legend::Proofs => self.phrase("legend-proofs"),
            Legend::Estimates(mark) => self.phrase("legend-estimates").with("mark", mark.to_string()),
            Legend::FewEstimates(mark) => self.phrase("legend-few-estimates").with("mark", mark.to_string()),
            Legend::FewProofs => self.phrase("legend-few-proofs"),
            Legend::Foresight => self.phrase("legend-foresight"),
            Legend::AllLose => self.phrase("legend-all-lose"),
        };
        phrase.text()
    }

    /// Why a hint is good.
    pub fn reason(&self, reason: Reason) -> String {
        let phrase = match reason {
            Reason::Wins => self.phrase("reason-wins"),
            Reason::Blocks => self.phrase("reason-blocks"),
            Reason::BlocksOneOfTwo => self.phrase("reason-blocks-one-of-two"),
            Reason::Forks => self.phrase("reason-forks"),
            Reason::StopsFork => self.phrase("reason-stops-fork"),
            Reason::Unblockable => self.phrase("reason-unblockable"),
            Reason::WinsSmallBoard(board) => self.phrase("reason-wins-board").on(board),
            Reason::BlocksSmallBoard(board) => self.phrase("reason-blocks-board").on(board),
            Reason::Best(value @ Value::Win { .. }) => {
                self.phrase("reason-best-win").with("count", value.winners_moves())
            }
            Reason::Best(Value::Draw) => self.phrase("reason-best-tie"),
            Reason::Best(Value::Loss { .. }) => self.phrase("reason-best-loss"),
            Reason::Best(Value::Unknown) => self.phrase("reason-best-unknown"),
        };
        phrase.text()
    }

    pub(crate) fn advice(&self, advice: &Advice) -> Vec<(Weight, String)> {
        let (phrase, tactic) = match advice {
            Advice::SeekingHint => (self.phrase("remark-seeking-hint"), None),
            Advice::Hint(hint) => {
                (self.phrase("remark-hint").naming(hint.cell).with("reason", self.reason(hint.reason)), None)
            }
            Advice::TurningPoint(Finding { name, swing, tactic, .. }) => {
                let phrase = self.phrase("remark-turning-point").with("number", swing.plies + 1);
                let phrase = phrase.with("name", self.set_apart(name)).naming(swing.better.cell);
                (phrase.with("played", self.cell_in_sentence(swing.played.cell)), *tactic)
            }
            Advice::SeekingExplanation => (self.phrase("why-seeking"), None),
            Advice::Explanation(explanation) => return self.explanation(explanation),
        };
        let tactic = tactic.map(|reason| (Plain, self.reason(reason)));
        headed(&phrase.text(), Plain).into_iter().chain([tactic]).flatten().collect()
    }

    pub(crate) fn standing_text(&self, standing: &Standing) -> String {
        let (phrase, name) = match standing {
            Standing::Wins(name, moves) => (self.phrase("standing-wins").with("count", moves), name),
            Standing::Ahead(name, percent) => (self.phrase("standing-ahead").with("percent", percent), name),
            Standing::Even(name, percent) => (self.phrase("standing-even").with("percent", percent), name),
            Standing::Ties => return self.plain("standing-ties"),
        };
        phrase.with("name", self.set_apart(name)).text()
    }

    fn explanation(&self, Explanation { mistake, standing, steps }: &Explanation) -> Vec<(Weight, String)> {
        let outcome = self.standing_text(standing);
        let headline = match *mistake {
            Some(cell) => self.phrase("why-after").naming(cell).with("standing", outcome).text(),
            None => outcome,
        };
        let key = self.plain(match standing {
            Standing::Ahead(..) | Standing::Even(..) => "why-guess",
            _ if steps.iter().any(|step| step.won_board.is_some()) => "why-proof-with-boards",
            _ if steps.iter().any(|step| step.vanished.is_some()) => "why-proof-with-vanishing",
            _ if steps.iter().any(|step| !step.threats.is_empty()) => "why-proof-with-threats",
            _ => "why-proof",
        });
        let heard = (1..).zip(steps).flat_map(|(number, step)| self.step(number, step));
        [(Headline, headline), (Plain, key)].into_iter().chain(heard.map(|text| (Spoken, text))).collect()
    }

    fn step(&self, number: usize, step: &PvMove) -> Vec<String> {
        let phrase = match step.won_board {
            Some(board) => self.phrase("why-step-wins-board").on(board),
            None => self.phrase("why-step"),
        };
        let mut sentences =
            vec![phrase.with("number", number).with("mark", step.mark.to_string()).naming(step.cell).text()];
        sentences.extend(step.vanished.map(|cell| {
            self.phrase("status-vanished").with("mark", step.mark.to_string()).naming(cell).text()
        }));
        sentences.extend(step.threats.iter().map(|&cell| self.phrase("why-threat").naming(cell).text()));
        sentences.extend(step.makes_line.then(|| self.plain("why-line")));
        sentences
    }
}
