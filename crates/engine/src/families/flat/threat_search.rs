//! Proves wins on big boards by a threat-space search (VCF, VCT and VC2) with relevance zones.
//!
//! The attacker tries only forcing moves, so the search can miss a win but never report a false one. The
//! defender first passes, and the win that follows gives a relevance zone: the cells where a defending mark
//! could matter. Every reply inside the zone is then searched, and every reply outside it loses to the same
//! win.
//!
//! That needs only that one more mark never helps the defender outside the zone, and never hurts the attacker. An
//! overline cannot break this, as it spoils only its owner's lines. Renju's fouls can, from anywhere on the board.
//! So a proof that depends on one has the whole board as its zone.

use tictactoe_game::Side;

use super::board::{LineBoard, Weights, heaviest};
use crate::budget::{Meter, Stopped};
use crate::util::hash_table::HashTable;
use crate::util::square::{SQUARES, Square, SquareSet};

/// Proofs take 120 bytes each, so this holds them to 7.5 MiB.
const MAX_PROOFS: usize = 1 << 16;

/// Which moves the attacker may use, named as in Gomoku. A move of each level threatens a win of the level
/// before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThreatLevel {
    /// Victory by continuous fours: moves that leave a line lacking one mark.
    Vcf,
    /// Victory by continuous threats: also threes, which leave a line lacking two.
    Vct,
    /// Victory by continuous twos: also moves that leave a line lacking three.
    Vc2,
}

impl ThreatLevel {
    const fn next_narrower(self) -> Option<Self> {
        match self {
            Self::Vcf => None,
            Self::Vct => Some(Self::Vcf),
            Self::Vc2 => Some(Self::Vct),
        }
    }

    /// The most that a line may lack for a move on it to be tried.
    pub(super) const fn lacking(self) -> u8 {
        self as u8 + 2
    }

    const fn max_moves(self) -> usize {
        match self {
            Self::Vcf | Self::Vct => 24,
            Self::Vc2 => 12,
        }
    }
}

/// A forced win.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// The most marks that the attacker needs.
    pub(super) marks: u8,
    /// Where the attacker begins, in a proof that has the attacker to move.
    pub(super) first_move: Square,
    /// The relevance zone: the win survives one more defending mark anywhere outside it.
    pub(super) zone: SquareSet,
    /// A wider zone, outside which the win also survives a second defending mark.
    second_zone: SquareSet,
}

impl Proof {
    /// A win with one mark, on any of `cells`.
    fn on(cells: SquareSet) -> Self {
        Self { marks: 1, first_move: cells.first().unwrap_or_default(), zone: cells, second_zone: cells }
    }

    /// This proof with no zone to rely on, so that every reply to it must be searched.
    const fn without_zones(self) -> Self {
        Self { zone: SquareSet::ALL, second_zone: SquareSet::ALL, ..self }
    }

    /// This proof, extended to the length and the zones of `other`.
    fn covering(self, other: Self) -> Self {
        Self {
            marks: self.marks.max(other.marks),
            first_move: self.first_move,
            zone: self.zone | other.zone,
            second_zone: self.second_zone | other.second_zone,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct ThreatEntry {
    /// For each threat level, the greatest depth that found no win.
    failed: [u8; 3],
    /// One more than the proof's index, or 0.
    proof: u32,
}

type Found = Result<Option<Proof>, Stopped>;

/// The transposition table, and the proofs that its entries point to.
#[derive(Default)]
pub(super) struct ThreatTables {
    table: HashTable<ThreatEntry, 19>,
    proofs: Vec<Proof>,
}

pub(super) struct ThreatSearch<'a, 'clock> {
    board: LineBoard,
    meter: &'a mut Meter<'clock>,
    table: &'a mut HashTable<ThreatEntry, 19>,
    proofs: &'a mut Vec<Proof>,
}

impl<'a, 'clock> ThreatSearch<'a, 'clock> {
    pub(super) fn new(board: LineBoard, tables: &'a mut ThreatTables, meter: &'a mut Meter<'clock>) -> Self {
        Self { board, meter, table: &mut tables.table, proofs: &mut tables.proofs }
    }

    /// A win for `attacker`, who is to move, with at most `depth` marks besides forced blocks.
    pub(super) fn attack(&mut self, attacker: Side, depth: u8, level: ThreatLevel) -> Found {
        if self.board.count(attacker, 1) > 0 {
            return Ok(Some(Proof::on(self.board.cells_lacking(attacker, 1))));
        }
        if depth < 2
            || (2..=depth.min(level.lacking())).all(|lacking| self.board.count(attacker, lacking) == 0)
        {
            return Ok(None);
        }
        let key = self.board.key(attacker);
        let entry = self.table.probe(key);
        if entry.proof > 0 || entry.failed[level as usize] >= depth {
            return Ok(self.proofs.get((entry.proof as usize).wrapping_sub(1)).copied());
        }
        self.meter.spend(2)?;

        let found = self.try_moves(attacker, depth, level)?;
        match found {
            None => self.table.entry(key).failed[level as usize] = depth,
            Some(proof) if self.proofs.len() < MAX_PROOFS => {
                self.proofs.push(proof);
                self.table.entry(key).proof = self.proofs.len() as u32;
            }
            Some(_) => {}
        }
        Ok(found)
    }

    fn try_moves(&mut self, attacker: Side, depth: u8, level: ThreatLevel) -> Found {
        let blocks = self.board.cells_lacking(!attacker, 1);
        if let Some(block) = blocks.first() {
            // A forced block costs no depth, or the defender could push any win past the horizon with idle
            // threats.
            return if blocks.has_several() {
                Ok(None)
            } else {
                self.attack_at(attacker, block, depth + 1, level)
            };
        }
        if let Some(narrower) = level.next_narrower()
            && let Some(proof) = self.attack(attacker, depth, narrower)?
        {
            return Ok(Some(proof));
        }
        let mut cells = SquareSet::default();
        let mut weights: Weights = [0; SQUARES];
        for (lacking, weight) in (2..=depth.min(level.lacking())).zip([12, 6, 2]) {
            cells |= self.board.cells_lacking(attacker, lacking);
            self.board.add_weight(&mut weights, attacker, lacking, weight);
        }
        for square in heaviest(cells, &weights, level.max_moves()) {
            if let Some(proof) = self.attack_at(attacker, square, depth, level)? {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// A win that begins with `square`, which must not itself complete a line.
    pub(super) fn attack_at(
        &mut self,
        attacker: Side,
        square: Square,
        depth: u8,
        level: ThreatLevel,
    ) -> Found {
        if self.board.fouls.forbid(attacker, square) {
            return Ok(None);
        }
        let found = self.with_mark(attacker, square, |search| search.defend(attacker, depth - 1, level))?;
        let is_fragile = found.is_some() && self.board.fouls.opponent_could_forbid(attacker, square);
        let found = if is_fragile { found.map(Proof::without_zones) } else { found };
        Ok(found.map(|proof| Proof { marks: proof.marks + 1, first_move: square, ..proof }))
    }

    /// A win for `attacker` after the defender plays `square`.
    pub(super) fn attack_after(
        &mut self,
        attacker: Side,
        square: Square,
        depth: u8,
        level: ThreatLevel,
    ) -> Found {
        self.with_mark(!attacker, square, |search| search.attack(attacker, depth, level))
    }

    /// A win for `attacker` whatever the defender, who is to move, plays.
    fn defend(&mut self, attacker: Side, depth: u8, level: ThreatLevel) -> Found {
        if depth == 0 || self.board.count(!attacker, 1) > 0 {
            return Ok(None);
        }
        let blocks = self.board.cells_lacking(attacker, 1);
        let found = match (blocks.first(), level.next_narrower()) {
            (Some(_), _) if blocks.has_several() => Some(Proof::on(blocks)),
            (Some(block), _) if self.board.fouls.forbid(!attacker, block) => {
                Some(Proof::on(blocks).without_zones())
            }
            (Some(block), _) => self.attack_after(attacker, block, depth, level)?,
            (None, Some(narrower)) => self.refute_replies(attacker, depth, level, narrower)?,
            (None, None) => None,
        };
        // The zones must include the cells where extra marks would give the defender a four, as it would then
        // win first.
        Ok(found.and_then(|proof| self.unless_tied(!attacker, proof)).map(|proof| {
            let zone = self.board.cells_lacking(!attacker, 2);
            let second_zone = zone | self.board.cells_lacking(!attacker, 3);
            proof.covering(Proof { zone, second_zone, ..proof })
        }))
    }

    /// A defender whose every move is forbidden has tied. The zones hold only if two more marks could not bring that about.
    fn unless_tied(&self, defender: Side, proof: Proof) -> Option<Proof> {
        let (fouls, empty) = (&self.board.fouls, || self.board.empty().iter());
        let mut sure_moves = empty().filter(|&square| !fouls.two_marks_could_forbid(defender, square));
        if !fouls.restrict(defender) || sure_moves.nth(2).is_some() {
            return Some(proof);
        }
        empty().any(|square| !fouls.forbid(defender, square)).then_some(proof.without_zones())
    }

    fn refute_replies(
        &mut self,
        attacker: Side,
        depth: u8,
        level: ThreatLevel,
        narrower: ThreatLevel,
    ) -> Found {
        let Some(threat) = self.attack(attacker, depth, narrower)? else { return Ok(None) };
        // The reply is the one extra mark that the threat survives, so its second zone becomes the first.
        let mut proof = Proof { zone: threat.second_zone, second_zone: SquareSet::ALL, ..threat };

        // Direct blocks come first, as they are the likeliest to refute the threat.
        let mut weights: Weights = [0; SQUARES];
        self.board.add_weight(&mut weights, attacker, 2, 16);
        self.board.add_weight(&mut weights, attacker, 3, 3);
        self.board.add_weight(&mut weights, !attacker, 3, 2);
        for reply in heaviest(threat.zone & self.board.empty(), &weights, usize::MAX) {
            if self.board.fouls.forbid(!attacker, reply) {
                proof = proof.without_zones();
                continue;
            }
            let Some(answer) = self.attack_after(attacker, reply, depth, level)? else { return Ok(None) };
            proof = proof.covering(answer);
        }
        Ok(Some(proof))
    }

    /// Runs `search` with one more mark on the board, and adds that cell to the zones of any proof found.
    fn with_mark(&mut self, side: Side, square: Square, search: impl FnOnce(&mut Self) -> Found) -> Found {
        self.board.place(side, square);
        let found = search(self);
        self.board.remove(side, square);
        Ok(found?.map(|proof| proof.covering(Proof::on(SquareSet::from_iter([square])))))
    }
}
