//! Playing a match's games, one after another.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_game::{Game, Rules, Side, Status};

use super::openings;
use super::player::Player;
use super::process::Processes;
use super::program::Fault;
use super::tally::{Forfeit, GameResult, PlayerId, TimeUsed};
use crate::arguments::{Match, SearchOptions};
use crate::player_spec::PlayerSpec;

const DEFAULT_GAMES: u32 = 100;
const DEFAULT_MILLIS: u64 = 100;

pub(super) struct Schedule {
    pub(super) seed: u64,
    pub(super) rules: Rules,
    pub(super) games: u32,
    given: Option<Vec<Game>>,
    options: Match,
}

impl Schedule {
    pub(super) fn new(options: Match) -> Result<Self, String> {
        let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let given = options.openings.as_deref().map(openings::read).transpose()?;
        let rules = given.iter().flatten().next().map_or(options.board, Game::rules);
        let games =
            options.games.unwrap_or(given.as_ref().map_or(DEFAULT_GAMES, |given| 2 * given.len() as u32));
        Ok(Self { seed, rules, games, given, options })
    }

    pub(super) const fn players(&self) -> [&PlayerSpec; 2] {
        [&self.options.a, &self.options.b]
    }

    /// Hands each game to `report`, with the times of the match so far.
    pub(super) fn play(
        &self,
        processes: &Processes,
        mut report: impl FnMut(GameResult, [TimeUsed; 2]) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let Self { seed, rules, games, ref given, ref options } = *self;
        let mut rng = Rng::with_seed(seed);
        let mut seat = |spec, think_ms: Option<u64>| {
            // A seed with no time bounds Hard by nodes, as it does elsewhere.
            let think_ms = think_ms.or(options.seed.is_none().then_some(DEFAULT_MILLIS));
            let search = SearchOptions { seed: Some(rng.u64(..)), think_ms };
            let grace = Duration::from_millis(options.grace_ms);
            Player::new(spec, rules, search, DEFAULT_MILLIS, grace, processes)
        };
        let mut players =
            [seat(&options.a, options.think_ms)?, seat(&options.b, options.b_think_ms.or(options.think_ms))?];

        let mut times = [TimeUsed::default(); 2];
        let mut opening = Game::new(rules);
        for index in 0..games as usize {
            let first = if index % 2 == 0 { PlayerId::A } else { PlayerId::B };
            if first == PlayerId::A {
                opening = match given {
                    Some(given) => given[index / 2 % given.len()].clone(),
                    None => openings::generate(rules, &mut rng),
                };
            }
            let result = play_game(opening.clone(), first, &mut players, &mut times);
            if report(result, times).is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn play_game(
    mut game: Game,
    first: PlayerId,
    players: &mut [Player<'_>; 2],
    times: &mut [TimeUsed; 2],
) -> GameResult {
    let player_of = |side: Side| if side == Side::First { first } else { first.other() };
    players.iter_mut().for_each(Player::new_game);
    loop {
        let mover = match *game.position().status() {
            Status::Playing { to_move } => player_of(to_move),
            Status::Won { winner, .. } => {
                return GameResult { game, first, winner: Some(player_of(winner)), forfeit: None };
            }
            Status::Drawn => return GameResult { game, first, winner: None, forfeit: None },
        };
        let player = &mut players[mover as usize];
        let moved = player.get_ready().and_then(|()| {
            let started = Instant::now();
            let cell = player.choose(&game)?;
            times[mover as usize].add_move(started.elapsed());
            game.play(cell).map_err(|error| Fault::Illegal(cell.to_string(), error.to_string()))
        });
        if let Err(fault) = moved {
            let forfeit = Forfeit::new(mover, &fault, player.stop());
            return GameResult { game, first, winner: Some(mover.other()), forfeit: Some(forfeit) };
        }
    }
}
