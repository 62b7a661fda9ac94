//! Who was ahead in a game, and where it turned.

use std::cmp::Reverse;

use tictactoe_game::{Game, Side, Status};

use super::cache::AnalysisCache;
use super::swing::Swing;
use crate::{Chance, Value};

/// How many turning points to show until more are asked for.
pub const TOP_TURNING_POINTS: usize = 5;
/// A smaller estimated swing is mostly the search's own noise.
pub(super) const MIN_SWING: Chance = Chance::from_percent(10);
/// A game can be lost in small steps, so this many of the loser's worst moves count from the lower
/// `MIN_SLIP`.
const MAX_SLIPS: usize = 3;
pub(super) const MIN_SLIP: Chance = Chance::from_percent(5);
/// The threshold for a move that is proved to lose. Below it, the better move is nearly always lost too.
const MIN_SWING_IF_PROVED_LOST: Chance = Chance::from_percent(3);

/// The review of a game, as far as it has been analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first side's chance in each position, from the empty board on.
    pub chances: Vec<Option<Chance>>,
    /// How many moves have had at least a shallow search.
    pub analyzed_moves: usize,
    /// The proved mistakes in the order of play, and then the estimated swings, largest first. The loser's
    /// worst move is always among the first [`TOP_TURNING_POINTS`].
    pub turning_points: Vec<Swing>,
    /// The side that lost, if it never had a better move.
    pub lost_from_the_start: Option<Side>,
}

impl AnalysisCache {
    /// The review so far. It grows as the [requests for it](Self::requests_for_review) are answered.
    pub fn review(&self, game: &Game) -> Review {
        self.review_from(game, 0)
    }

    /// The same for a game whose first `opening` moves nobody chose, so that none of those is a turning point.
    pub fn review_from(&self, game: &Game, opening: usize) -> Review {
        let (setup, moves) = (game.setup(), game.moves());
        let swings = Vec::from_iter((opening..moves.len()).filter_map(|plies| self.swing(game, plies)));
        let loser = match *game.position().status() {
            Status::Won { winner, .. } => Some(!winner),
            Status::Playing { .. } | Status::Drawn => None,
        };
        let losers = swings.iter().copied().filter(|swing| Some(game.side_after(swing.plies)) == loser);
        let worst = losers.clone().max_by_key(|swing| (swing.is_proved(), swing.lost()));
        let is_slip = |swing: &Swing| {
            let larger = losers.clone().filter(|other| other.lost() > swing.lost()).count();
            Some(game.side_after(swing.plies)) == loser && swing.lost() >= MIN_SLIP && larger < MAX_SLIPS
        };

        let mut turning_points = Vec::new();
        for &swing in
            swings.iter().filter(|swing| is_notable(swing) || is_slip(swing) || Some(**swing) == worst)
        {
            let place = turning_points.partition_point(|other| order(other) <= order(&swing));
            turning_points.insert(place, swing);
        }
        let place_of_worst = turning_points.iter().position(|&swing| Some(swing) == worst);
        if let Some(late) =
            place_of_worst.and_then(|place| turning_points.get_mut(TOP_TURNING_POINTS - 1..=place))
        {
            late.rotate_right(late.len().min(1));
        }
        let analyzed_moves =
            (0..moves.len()).filter(|&plies| self.proofs(setup, &moves[..plies]).is_some()).count();
        let is_whole = (0..moves.len()).all(|plies| self.report(setup, &moves[..plies]).is_some());
        Review {
            chances: (0..=moves.len()).map(|plies| self.chance(game, plies, Side::First)).collect(),
            analyzed_moves,
            turning_points,
            lost_from_the_start: loser.filter(|_| is_whole && worst.is_none()),
        }
    }
}

fn is_notable(swing: &Swing) -> bool {
    let is_refuted = matches!(swing.played.value, Value::Loss { .. });
    swing.is_proved() || swing.lost() >= if is_refuted { MIN_SWING_IF_PROVED_LOST } else { MIN_SWING }
}

fn order(swing: &Swing) -> Option<Reverse<Chance>> {
    (!swing.is_proved()).then_some(Reverse(swing.lost()))
}
