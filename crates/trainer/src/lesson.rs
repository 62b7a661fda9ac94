//! From a game's record to what the network should have said at each move.

use fastrand::Rng;
use tictactoe_engine::training::{LEAD_SCALE, Lead, Sight, sights};
use tictactoe_game::{Cell, Game, Side, Status};

use crate::model::sigmoid;
use crate::self_play::Record;

/// A move that trails the best by this is liked e times less.
const TOLERANCE: f32 = 0.15 * LEAD_SCALE as f32;
const GIVEN_UP: Lead = -10 * LEAD_SCALE;

pub(crate) struct Lesson {
    pub(crate) sight: Sight,
    /// The mover's share of the points.
    pub(crate) share: f32,
    /// How much the search liked some of the sight's choices, by index. It has none if it had given up.
    pub(crate) liked: Vec<(usize, f32)>,
}

fn share_of(lead: Lead) -> f32 {
    sigmoid(lead as f32 / LEAD_SCALE as f32)
}

/// The points that `side` took from a finished game.
fn points(game: &Game, side: Side) -> f32 {
    match game.position().status() {
        Status::Won { winner, .. } => f32::from(*winner == side),
        Status::Drawn | Status::Playing { .. } => 0.5,
    }
}

/// The lessons of one game, turned or flipped at random. `hindsight` is how much of a position's target
/// comes from the next position's, and not from its own search.
pub(crate) fn lessons(record: &Record, hindsight: f32, rng: &mut Rng) -> Option<Vec<Lesson>> {
    let (rules, played) = (record.game.rules(), record.game.moves());
    let [flips_columns, flips_rows, swaps] =
        [rng.bool(), rng.bool(), rng.bool() && rules.width() == rules.height()];
    let image = |cell: Cell| {
        let flip =
            |is_flipped, place: u8, size: u8| i32::from(if is_flipped { size - 1 - place } else { place });
        let (column, row) =
            (flip(flips_columns, cell.column(), rules.width()), flip(flips_rows, cell.row(), rules.height()));
        if swaps { rules.cell(row, column) } else { rules.cell(column, row) }
    };
    let mut game = Game::new(rules);
    played.iter().try_for_each(|&cell| game.play(image(cell)?).ok())?;

    let mut later_share = points(&game, Side::after(played.len()));
    let mut lessons = Vec::new();
    let moves = sights(&game).into_iter().zip(played).rev();
    for ((sight, &played), leads) in moves.zip(record.verdicts.iter().rev()) {
        let &(_, lead) = leads.first()?;
        // After an experiment, only the surprise in what followed says anything of the best move.
        let &(_, played_lead) = leads.iter().find(|&&(cell, _)| cell == played)?;
        let surprise = 1.0 - later_share - share_of(played_lead);
        let share = (share_of(lead) + hindsight * surprise).clamp(0.0, 1.0);
        later_share = share;
        if let Some(sight) = sight {
            let liking = |&(cell, other): &(Cell, Lead)| {
                let index = sight.choices.iter().position(|choice| Some(choice.cell) == image(cell))?;
                Some((index, libm::expf((other - lead).min(0) as f32 / TOLERANCE)))
            };
            let liked = leads.iter().filter(|_| lead > GIVEN_UP).filter_map(liking).collect();
            lessons.push(Lesson { sight, share, liked });
        }
    }
    Some(lessons)
}
