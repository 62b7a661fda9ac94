//! Levels 1 to 4 on a flat board, which rate a move by the lines through its cell.

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Side};

use super::lines::{LineRule, all_lines, flanks};
use crate::quick_level::QuickLevel;
use crate::util::random;
use crate::util::square::{SQUARES, square};

/// Level 3 plays as Normal once the other side's potential is above this percentage of its own.
const BEHIND_PERCENT: u64 = 110;
/// A longer run scores no more, so that sums of scores cannot overflow.
const MAX_SCORED_MARKS: u32 = 14;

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

/// The marks that `side` has on a line, unless it can no longer complete it.
fn progress(
    position: &Position,
    line_rule: LineRule,
    line: impl Iterator<Item = Cell> + Clone,
    side: Side,
) -> Option<u32> {
    let flanks = || flanks(position.rules(), line.clone()).into_iter().flatten();
    let is_spoilt = line_rule.is_exact_for(side) && marks(position, flanks(), side) > 0;
    (!is_spoilt && marks(position, line.clone(), !side) == 0).then(|| marks(position, line, side))
}

fn score(progress: Option<u32>) -> u64 {
    progress.map_or(0, |marks| 10u64.pow(marks.min(MAX_SCORED_MARKS)))
}

/// The sum of the scores of a side's lines, each counted once for each of its empty cells.
fn potential(position: &Position, line_rule: LineRule, side: Side) -> u64 {
    let in_a_row = u32::from(position.rules().in_a_row());
    let lines = all_lines(position.rules()).filter_map(|line| progress(position, line_rule, line, side));
    lines.map(|marks| score(Some(marks)) * u64::from(in_a_row - marks)).sum()
}

fn effects(position: &Position, line_rule: LineRule) -> Vec<(Cell, Effect)> {
    let Some(mover) = position.to_move() else { return Vec::new() };
    let rules = position.rules();
    let mut effects = [Effect::default(); SQUARES];
    for line in all_lines(rules) {
        let [own, other] = [mover, !mover].map(|side| progress(position, line_rule, line.clone(), side));
        let lacks_one = |progress: Option<u32>| progress == Some(u32::from(rules.in_a_row()) - 1);
        for cell in line {
            let effect = &mut effects[usize::from(square(cell))];
            effect.completes |= lacks_one(own);
            effect.blocks |= lacks_one(other);
            effect.score += score(own) + score(other);
        }
    }
    position.legal_moves().map(|cell| (cell, effects[usize::from(square(cell))])).collect()
}

/// The moves with the most effect or, in misère, the least.
fn normal_moves(position: &Position, line_rule: LineRule) -> Vec<Cell> {
    let effects = effects(position, line_rule);
    let all = effects.iter().map(|&(_, effect)| effect);
    let wanted = if line_rule == LineRule::Loses { all.min() } else { all.max() };
    effects.iter().filter(|&&(_, effect)| Some(effect) == wanted).map(|&(cell, _)| cell).collect()
}

/// A win if there is one; sometimes a block; otherwise any cell near a mark.
fn easy_moves(position: &Position, line_rule: LineRule, rng: &mut Rng) -> Vec<Cell> {
    let is_attentive = QuickLevel::Easy.is_attentive(rng);
    random::best(effects(position, line_rule).into_iter().map(|(cell, effect)| {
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
        (LineRule::Wins | LineRule::Exact | LineRule::Renju, Some(mover)) => {
            let [own, other] = [mover, !mover].map(|side| potential(position, line_rule, side));
            other.saturating_mul(100) > own.saturating_mul(BEHIND_PERCENT)
        }
        _ => QuickLevel::Three.is_attentive(rng),
    };
    if is_careful { normal_moves(position, line_rule) } else { easy_moves(position, line_rule, rng) }
}

/// Any cell near a mark. It seldom notices a win or a block, and avoids one that it has not noticed. That is
/// weaker than random play on 3×3, and stronger on a big board.
fn level_one_moves(position: &Position, line_rule: LineRule, rng: &mut Rng) -> Vec<Cell> {
    let is_attentive = QuickLevel::One.is_attentive(rng);
    random::best(effects(position, line_rule).into_iter().map(|(cell, effect)| {
        let is_urgent = line_rule != LineRule::Loses && (effect.completes || effect.blocks);
        (cell, 2 * u8::from(is_urgent == is_attentive) + u8::from(is_near_a_mark(position, cell)))
    }))
}

/// True everywhere on a small board. On a big one, true next to a mark or, for the first move, the centre.
fn is_near_a_mark(position: &Position, cell: Cell) -> bool {
    let rules = position.rules();
    let middle = rules.cell(i32::from(rules.width() / 2), i32::from(rules.height() / 2));
    let attracts =
        |other| position.mark_at(other).is_some() || (position.mark_count() == 0 && Some(other) == middle);
    let neighbour =
        |n: i32| rules.cell(i32::from(cell.column()) + n % 3 - 1, i32::from(cell.row()) + n / 3 - 1);
    rules.cell_count() <= 25 || (0..9).filter_map(neighbour).any(attracts)
}
