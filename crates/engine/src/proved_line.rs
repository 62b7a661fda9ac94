//! The principal variation of a proved result.

use fastrand::Rng;
use tictactoe_game::Cell;

use crate::analysis::Goal;
use crate::budget::Meter;
use crate::family::SHORT_WIN_MOVES;
use crate::proof_search::ProofSearch;
use crate::searcher::Searcher;
use crate::trap::traps_for_normal;
use crate::util::random;
use crate::{Budget, Value};

/// Best play from a position whose value is proved. It ends early at a position that cannot be proved in the
/// budget.
pub(crate) fn proved_line(searcher: &mut Searcher<'_>, seed: u64, meter: &mut Meter<'_>) -> Vec<Cell> {
    choose(searcher, seed).map(|first| proved_line_after(searcher, first, seed, meter)).unwrap_or_default()
}

/// The same from any move whose value is proved.
pub(crate) fn proved_line_after(
    searcher: &mut Searcher<'_>,
    first: Cell,
    seed: u64,
    meter: &mut Meter<'_>,
) -> Vec<Cell> {
    let Some(start) = searcher.proofs.analysis.value_of(first) else { return Vec::new() };
    let mut cached = searcher.proofs.proved_lines.iter();
    if let Some((_, line)) = cached.find(|(value, line)| (*value, line.first()) == (start, Some(&first))) {
        return line.clone();
    }
    let (mut position, mut value, mut line) = (searcher.proofs.position.clone(), start, vec![first]);
    while line.last().is_some_and(|&cell| position.play(cell).is_ok()) {
        let step = searcher.proofs.with_later_position(&position, |proofs| {
            meter.share(70, |meter| proofs.prove(Goal::Position, meter));
            if let Value::Win { plies } = value {
                // Every reply to a winning move loses in time, even one that this search has left open.
                position
                    .legal_moves()
                    .for_each(|cell| proofs.analysis.merge(cell, Value::Loss { plies: plies - 1 }));
            }
            if value.winners_moves().is_some_and(|moves| moves <= SHORT_WIN_MOVES) {
                meter.share(50, |meter| proofs.shorten(meter));
            }
            let next = proofs.analysis.value().filter(|&next| follows(value, next))?;
            Some((next, choose(&mut Searcher { proofs, scorer: searcher.scorer }, seed)?))
        });
        let Some((next, cell)) = step.flatten() else { break };
        value = next;
        line.push(cell);
    }
    if position.to_move().is_none() {
        searcher.proofs.proved_lines.push((start, line.clone()));
    }
    line
}

/// The value is proved, so a trap or the network's first choice among the best moves is good enough. This uses a meter
/// of its own, or the report would count as cut short and be requested again.
fn choose(searcher: &mut Searcher<'_>, seed: u64) -> Option<Cell> {
    let ProofSearch { position, engine, analysis, .. } = &*searcher.proofs;
    if engine.is_solved() && analysis.value() == Some(Value::Draw) {
        let traps = traps_for_normal(position, &analysis.best_moves());
        if !traps.is_empty() {
            return random::pick(&engine.traps(&traps), &mut Rng::with_seed(seed));
        }
    }
    searcher.pick_among_best(seed, &mut Meter::start(Budget::nodes(0)))
}

/// Whether `next` is a value that best play can lead to from a position worth `earlier`.
const fn follows(earlier: Value, next: Value) -> bool {
    match (earlier, next) {
        (Value::Win { plies: bound }, Value::Loss { plies })
        | (Value::Loss { plies: bound }, Value::Win { plies }) => plies < bound,
        _ => matches!(next, Value::Draw),
    }
}
