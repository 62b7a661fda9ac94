//! Levels 1 to 4 on a flat board, which rate a move by the lines through its cell.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Side};

use super::lines::{LineRule, all_lines};
use crate::quick_level::QuickLevel;
use crate::util::random;
use crate::util::square::square;

/// Level 3 plays as Normal once the other side's potential is above this percentage of its own.
const BEHIND_PERCENT: u64 = 110;

/// What a move does to the lines through its cell. Earlier fields outrank later ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effect {
    completes: bool,
    blocks: bool,
    /// Each line through the cell that a side can still complete scores 1, times ten for each mark that the
    /// side has on it. Adding the opponent's lines that a move blocks gives the same ranking as subtracting
    /// those that it leaves open.
    score: u64,
}

pub(super) fn quick_moves(
    position: &Position,
    line_rule: LineRule,
    level: QuickLevel,
    rng: &mut Rng,
) -> Vec<Cell> {
    match level {
        QuickLevel::One => level_one_moves(position, line_rule, rng),
        QuickLevel::Easy => easy_moves(position, line_rule, rng),
        QuickLevel::Three => level_three_moves(position, line_rule, rng),
        QuickLevel::Normal => normal_moves(position, line_rule),
    }
}

fn marks(position: &Position, line: impl Iterator<Item = Cell>, side: Side) -> u32 {
    line.filter(|&cell| position.mark_at(cell) == Some(side)).count() as u32
}

const fn score(marks: u32, opposing: u32) -> u64 {
    if opposing == 0 { 10u64.pow(marks) } else { 0 }
}

/// The sum of the scores of a side's lines, each counted once for each of its empty cells.
fn potential(position: &Position, side: Side) -> u64 {
    let in_a_row = u32::from(position.rules().in_a_row());
    let marks =
        all_lines(position.rules()).map(|line| [side, !side].map(|side| marks(position, line.clone(), side)));
    marks.map(|[own, other]| score(own, other) * u64::from(in_a_row - own)).sum()
}

fn effects(position: &Position) -> Vec<(Cell, Effect)> {
    let Some(mover) = position.to_move() else { return Vec::new() };
    let rules = position.rules();
    let mut effects = [Effect::default(); 256];
    for line in all_lines(rules) {
        let [own, other] = [mover, !mover].map(|side| marks(position, line.clone(), side));
        let lacks_one = |marks: u32| marks + 1 == u32::from(rules.in_a_row());
        for cell in line {
            let effect = &mut effects[usize::from(square(cell))];
            effect.completes |= lacks_one(own);
            effect.blocks |= lacks_one(other);
            effect.score += score(own, other) + score(other, own);
        }
    }
    position.legal_moves().map(|cell| (cell, effects[usize::from(square(cell))])).collect()
}

/// The moves with the most effect or, in misère, the least.
fn normal_moves(position: &Position, line_rule: LineRule) -> Vec<Cell> {
    let effects = effects(position);
    let all = effects.iter().map(|&(_, effect)| effect);
    let wanted = if line_rule == LineRule::Loses { all.min() } else { all.max() };
    effects.iter().filter(|&&(_, effect)| Some(effect) == wanted).map(|&(cell, _)| cell).collect()
}

/// A win if there is one; sometimes a block; otherwise any cell near a mark.
fn easy_moves(position: &Position, line_rule: LineRule, rng: &mut Rng) -> Vec<Cell> {
    let is_attentive = QuickLevel::Easy.is_attentive(rng);
    random::best(effects(position).into_iter().map(|(cell, effect)| {
        let urgency = if line_rule == LineRule::Loses {
            u8::from(!effect.completes && is_attentive)
        } else {
            2 * u8::from(effect.completes) + u8::from(effect.blocks && is_attentive)
        };
        (cell, 2 * urgency + u8::from(is_near_a_mark(position, cell)))
    }))
}

/// Plays as Normal when it is behind, and otherwise as Easy. Switching at random would not give a strength
/// between the two on a big board, where one lapse loses to Normal and Easy punishes none.
fn level_three_moves(position: &Position, line_rule: LineRule, rng: &mut Rng) -> Vec<Cell> {
    let is_careful = match (line_rule, position.to_move()) {
        (LineRule::Wins, Some(mover)) => {
            100 * potential(position, !mover) > BEHIND_PERCENT * potential(position, mover)
        }
        _ => QuickLevel::Three.is_attentive(rng),
    };
    if is_careful { normal_moves(position, line_rule) } else { easy_moves(position, line_rule, rng) }
}

/// Any cell near a mark. It seldom notices a win or a block, and avoids one that it has not noticed. That is
/// weaker than random play on 3×3, and stronger on a big board.
fn level_one_moves(position: &Position, line_rule: LineRule, rng: &mut Rng) -> Vec<Cell> {
    let is_attentive = QuickLevel::One.is_attentive(rng);
    random::best(effects(position).into_iter().map(|(cell, effect)| {
        let is_urgent = line_rule == LineRule::Wins && (effect.completes || effect.blocks);
        (cell, 2 * u8::from(is_urgent == is_attentive) + u8::from(is_near_a_mark(position, cell)))
    }))
}

/// True everywhere on a small board. On a big one, true next to a mark or, for the first move, the centre.
fn is_near_a_mark(position: &Position, cell: Cell) -> bool {
    let rules = position.rules();
    let middle = rules.cell(i32::from(rules.width() / 2), i32::from(rules.height() / 2));
    let attracts =
        |other| position.mark_at(other).is_some() || (position.plies() == 0 && Some(other) == middle);
    let neighbour =
        |n: i32| rules.cell(i32::from(cell.column()) + n % 3 - 1, i32::from(cell.row()) + n / 3 - 1);
    rules.cell_count() <= 25 || (0..9).filter_map(neighbour).any(attracts)
}
