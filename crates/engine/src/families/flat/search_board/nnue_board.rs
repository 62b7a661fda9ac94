//! The pattern board joined to its evaluator, which is what the alpha-beta search plays on.

use tictactoe_game::{Position, Rules};

use super::board::PatternBoard;
use super::evaluator::Evaluator;
use super::vcf::find_vcf;
use crate::budget::{Meter, Stopped};
use crate::families::flat::lines::LineRule;
use crate::score::Score;
use crate::search::{SearchBoard, StaticResult};
use crate::util::square::{Square, SquareSet};

pub(crate) struct FlatSearchBoard {
    board: PatternBoard,
    evaluator: Evaluator,
}

impl FlatSearchBoard {
    pub(crate) fn new(rules: Rules, line_rule: LineRule, weights: Option<&[u8]>) -> Self {
        Self { board: PatternBoard::new(rules, line_rule), evaluator: Evaluator::new(line_rule, weights) }
    }
}

impl SearchBoard for FlatSearchBoard {
    const FUTILITY_MARGIN: Score = 65;
    const LMR_PER_RANK: i32 = 4;
    const THREAT_REPLY_DEPTH: i32 = 4;

    fn set(&mut self, position: &Position) {
        self.board.set(position);
        self.evaluator.reset();
    }

    fn play(&mut self, square: Square) {
        self.board.play(square);
    }

    fn undo(&mut self) {
        self.board.undo();
    }

    fn plies(&self) -> usize {
        self.board.plies()
    }

    fn key(&self) -> u64 {
        self.board.state.key
    }

    fn static_result(&self) -> StaticResult {
        self.board.static_result()
    }

    fn candidates(&self) -> SquareSet {
        self.board.candidates()
    }

    fn faces_threat(&self) -> bool {
        self.board.faces_threat()
    }

    fn find_vcf(&mut self, meter: &mut Meter<'_>) -> Result<Option<(Square, u8)>, Stopped> {
        find_vcf(&mut self.board, meter)
    }

    fn evaluate(&mut self) -> Score {
        self.evaluator.update(&mut self.board).score()
    }

    fn policy(&mut self, moves: SquareSet, mut each: impl FnMut(Square, Score)) {
        let evaluation = self.evaluator.update(&mut self.board);
        moves.iter().for_each(|square| each(square, evaluation.policy_logit(square)));
    }
}
