//! Proving wins on big boards by a search over threats.
//!
//! The attacker tries only forcing moves, which can miss a win but never invent one. The defender
//! is never assumed to cooperate: it first passes, and the win that follows marks out a zone in
//! which a mark could matter. Every reply inside the zone is then searched, and every reply
//! outside it loses to the same win.

use tictactoe_game::Side;

use super::board::{FlatBoard, Weights, heaviest};
use crate::budget::{Meter, Stopped};
use crate::cell_set::{CellSet, Spot};
use crate::table::Table;

/// Proofs take 72 bytes each, so this holds them to 4.5 MiB.
const MOST_PROOFS: usize = 1 << 16;

/// How slow the attacker's moves may be, named as in Gomoku. Each kind threatens a win made of
/// the kind before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// Moves that leave a line lacking one.
    Fours,
    /// Also moves that leave a line lacking two.
    Threes,
    /// Also moves that leave a line lacking three.
    Twos,
}

impl Pace {
    const fn faster(self) -> Option<Self> {
        match self {
            Self::Fours => None,
            Self::Threes => Some(Self::Fours),
            Self::Twos => Some(Self::Threes),
        }
    }

    /// The most that a line may lack for a move on it to be tried.
    pub(super) const fn lacking(self) -> u8 {
        self as u8 + 2
    }

    const fn most_moves(self) -> usize {
        match self {
            Self::Fours | Self::Threes => 24,
            Self::Twos => 12,
        }
    }
}

/// A forced win.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// The most marks that the attacker needs.
    pub(super) marks: u8,
    /// Where the attacker begins, in a proof that has the attacker to move.
    pub(super) first_move: Spot,
    /// The win survives one more defending mark outside this zone...
    pub(super) zone: CellSet,
    /// ...and a second one outside this, which contains it.
    second_zone: CellSet,
}

impl Proof {
    /// A win with one mark, on any of `cells`.
    fn on(cells: CellSet) -> Self {
        Self { marks: 1, first_move: cells.first().unwrap_or_default(), zone: cells, second_zone: cells }
    }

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
struct Known {
    /// For each pace, the greatest depth that found nothing.
    failed: [u8; 3],
    /// One more than the proof's index, or 0.
    proof: u32,
}

type Found = Result<Option<Proof>, Stopped>;

/// What the searches from one position have found.
#[derive(Default)]
pub(super) struct Notes {
    table: Table<Known, 19>,
    proofs: Vec<Proof>,
}

pub(super) struct Threats<'a, 'clock> {
    board: FlatBoard,
    meter: &'a mut Meter<'clock>,
    table: &'a mut Table<Known, 19>,
    proofs: &'a mut Vec<Proof>,
}

impl<'a, 'clock> Threats<'a, 'clock> {
    pub(super) fn new(board: FlatBoard, notes: &'a mut Notes, meter: &'a mut Meter<'clock>) -> Self {
        Self { board, meter, table: &mut notes.table, proofs: &mut notes.proofs }
    }

    /// A win for `attacker`, who is to move, with at most `depth` marks besides forced blocks.
    pub(super) fn attack(&mut self, attacker: Side, depth: u8, pace: Pace) -> Found {
        if self.board.count(attacker, 1) > 0 {
            return Ok(Some(Proof::on(self.board.cells_lacking(attacker, 1))));
        }
        if depth < 2
            || (2..=depth.min(pace.lacking())).all(|lacking| self.board.count(attacker, lacking) == 0)
        {
            return Ok(None);
        }
        let key = self.board.key(attacker);
        let known = self.table.get(key);
        if known.proof > 0 || known.failed[pace as usize] >= depth {
            return Ok(self.proofs.get((known.proof as usize).wrapping_sub(1)).copied());
        }
        self.meter.spend(2)?;

        let found = self.try_moves(attacker, depth, pace)?;
        match found {
            None => self.table.entry(key).failed[pace as usize] = depth,
            Some(proof) if self.proofs.len() < MOST_PROOFS => {
                self.proofs.push(proof);
                self.table.entry(key).proof = self.proofs.len() as u32;
            }
            Some(_) => {}
        }
        Ok(found)
    }

    fn try_moves(&mut self, attacker: Side, depth: u8, pace: Pace) -> Found {
        let blocks = self.board.cells_lacking(!attacker, 1);
        if let Some(block) = blocks.first() {
            // A block is free, or the defender could push any win out of reach with idle threats.
            return if blocks.has_several() {
                Ok(None)
            } else {
                self.attack_at(attacker, block, depth + 1, pace)
            };
        }
        if let Some(faster) = pace.faster()
            && let Some(proof) = self.attack(attacker, depth, faster)?
        {
            return Ok(Some(proof));
        }
        let mut cells = CellSet::default();
        let mut weights: Weights = [0; 256];
        for (lacking, weight) in (2..=depth.min(pace.lacking())).zip([12, 6, 2]) {
            cells |= self.board.cells_lacking(attacker, lacking);
            self.board.add_weight(&mut weights, attacker, lacking, weight);
        }
        for spot in heaviest(cells, &weights, pace.most_moves()) {
            if let Some(proof) = self.attack_at(attacker, spot, depth, pace)? {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// A win that begins with `spot`, which must not itself complete a line.
    pub(super) fn attack_at(&mut self, attacker: Side, spot: Spot, depth: u8, pace: Pace) -> Found {
        let found = self.with_mark(attacker, spot, |search| search.defend(attacker, depth - 1, pace))?;
        Ok(found.map(|proof| Proof { marks: proof.marks + 1, first_move: spot, ..proof }))
    }

    /// A win for `attacker` after the defender plays `spot`.
    pub(super) fn attack_after(&mut self, attacker: Side, spot: Spot, depth: u8, pace: Pace) -> Found {
        self.with_mark(!attacker, spot, |search| search.attack(attacker, depth, pace))
    }

    /// A win for `attacker` whatever the defender, who is to move, plays.
    fn defend(&mut self, attacker: Side, depth: u8, pace: Pace) -> Found {
        if depth == 0 || self.board.count(!attacker, 1) > 0 {
            return Ok(None);
        }
        let blocks = self.board.cells_lacking(attacker, 1);
        let found = match (blocks.first(), pace.faster()) {
            (Some(_), _) if blocks.has_several() => Some(Proof::on(blocks)),
            (Some(block), _) => self.attack_after(attacker, block, depth, pace)?,
            (None, Some(faster)) => self.refute_replies(attacker, depth, pace, faster)?,
            (None, None) => None,
        };
        // Extra marks could give the defender a line lacking one, and it would then win right here.
        Ok(found.map(|proof| {
            let zone = self.board.cells_lacking(!attacker, 2);
            let second_zone = zone | self.board.cells_lacking(!attacker, 3);
            proof.covering(Proof { zone, second_zone, ..proof })
        }))
    }

    fn refute_replies(&mut self, attacker: Side, depth: u8, pace: Pace, faster: Pace) -> Found {
        let Some(threat) = self.attack(attacker, depth, faster)? else { return Ok(None) };
        // The reply uses up the one extra mark that the threat survives, so the zones move up.
        let mut proof = Proof { zone: threat.second_zone, second_zone: CellSet::ALL, ..threat };

        // Plain blocks come first, as the likeliest to hold.
        let mut weights: Weights = [0; 256];
        self.board.add_weight(&mut weights, attacker, 2, 16);
        self.board.add_weight(&mut weights, attacker, 3, 3);
        self.board.add_weight(&mut weights, !attacker, 3, 2);
        for reply in heaviest(threat.zone & self.board.empty(), &weights, usize::MAX) {
            let Some(answer) = self.attack_after(attacker, reply, depth, pace)? else { return Ok(None) };
            proof = proof.covering(answer);
        }
        Ok(Some(proof))
    }

    /// Runs `search` with one more mark, whose cell any resulting proof then depends on.
    fn with_mark(&mut self, side: Side, spot: Spot, search: impl FnOnce(&mut Self) -> Found) -> Found {
        self.board.place(side, spot);
        let found = search(self);
        self.board.remove(side, spot);
        Ok(found?.map(|proof| proof.covering(Proof::on(CellSet::from_iter([spot])))))
    }
}
