//! Victory by continuous fours (VCF), which alpha-beta looks for at every new position that it cannot prune.

use super::board::ThreatBoard;
use super::threat::Threat;
use crate::budget::{Meter, Stopped};
use crate::families::flat::lines::LineRule;
use crate::search::StaticResult;
use crate::util::square::{Square, SquareSet};

/// How many fours one VCF search may try, as they can be played in very many orders.
const MAX_TRIES: u32 = 48;

/// The first move of a VCF for the side to move in an open position, and its length in plies.
pub(super) fn find_vcf(
    board: &mut ThreatBoard,
    meter: &mut Meter<'_>,
) -> Result<Option<(Square, u8)>, Stopped> {
    let fours = board.vcf_moves(board.mover);
    if fours.is_empty() || board.line_rule == LineRule::Loses {
        return Ok(None);
    }
    let mut vcf = VcfSearch { board, tries: 0 };
    let found = vcf.try_fours(fours);
    meter.spend(u64::from(vcf.tries))?;
    Ok(found)
}

struct VcfSearch<'a> {
    board: &'a mut ThreatBoard,
    tries: u32,
}

impl VcfSearch<'_> {
    fn try_fours(&mut self, fours: SquareSet) -> Option<(Square, u8)> {
        let likeliest = fours & self.board.cells(self.board.mover, Threat::FourThree);
        let mut in_order = likeliest.iter().chain((fours & !likeliest).iter());
        in_order.find_map(|square| Some((square, self.try_four(square)?)))
    }

    fn try_four(&mut self, four: Square) -> Option<u8> {
        if self.tries == MAX_TRIES {
            return None;
        }
        self.tries += 1;
        self.board.play(four);
        let rest = match self.board.static_result() {
            StaticResult::Loses(plies, _) => Some(plies),
            StaticResult::Forced(block) => {
                self.board.play(block);
                let rest = self.continue_after(four);
                self.board.undo();
                rest.map(|plies| plies + 1)
            }
            StaticResult::Wins(..) | StaticResult::Drawn | StaticResult::Open => None,
        };
        self.board.undo();
        rest.map(|plies| plies + 1)
    }

    fn continue_after(&mut self, last_four: Square) -> Option<u8> {
        let attacker = self.board.mover;
        match self.board.static_result() {
            StaticResult::Wins(plies, _) => Some(plies),
            StaticResult::Forced(block) if self.board.fours(attacker).contains(block) => self.try_four(block),
            StaticResult::Open => {
                let fours = Some(self.board.vcf_moves(attacker)).filter(|fours| !fours.is_empty())?;
                // A four that is not in line with the last one could have been played first, and is tried in
                // that order.
                let related = self.board.seen_from(attacker, last_four, |_| true);
                self.try_fours(fours & related).map(|(_, plies)| plies)
            }
            StaticResult::Loses(..) | StaticResult::Drawn | StaticResult::Forced(_) => None,
        }
    }
}
