//! `match`: two players, many games, one tally.

mod entrant;
mod gomocup;
mod openings;
mod program;
mod tally;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_game::{Game, Side, Status};

pub(crate) use self::entrant::Entrant;
use self::entrant::Player;
use self::tally::{Corner, Forfeit, Played, Tally};
use crate::arguments::{Match, Search};

const DEFAULT_GAMES: u32 = 100;
const DEFAULT_MILLIS: u64 = 100;

pub(crate) fn run(options: &Match, output: &mut dyn Write) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let mut rng = Rng::with_seed(seed);
    let given = options.openings.as_deref().map(openings::read).transpose().map_err(io::Error::other)?;
    let rules = given.iter().flatten().next().map_or(options.board, Game::rules);
    let games = options.games.unwrap_or(given.as_ref().map_or(DEFAULT_GAMES, |given| 2 * given.len() as u32));

    let mut seat = |entrant: &Entrant, think_ms: Option<u64>| {
        // A seed with no time bounds Hard by nodes, as it does elsewhere.
        let think_ms = think_ms.or(options.seed.is_none().then_some(DEFAULT_MILLIS));
        let search = Search { seed: Some(rng.u64(..)), think_ms };
        Player::new(entrant, rules, search, DEFAULT_MILLIS, Duration::from_millis(options.grace_ms))
            .map_err(io::Error::other)
    };
    let mut players =
        [seat(&options.a, options.think_ms)?, seat(&options.b, options.b_think_ms.or(options.think_ms))?];

    let mut tally = Tally::new(rules, seed, [&options.a, &options.b]);
    let mut opening = Game::new(rules);
    for index in 0..games as usize {
        let first = if index % 2 == 0 { Corner::A } else { Corner::B };
        if first == Corner::A {
            opening = match &given {
                Some(given) => given[index / 2 % given.len()].clone(),
                None => openings::draw(rules, &mut rng),
            };
        }
        let played = play(opening.clone(), first, &mut players, &mut tally);
        if let Some(forfeit) = played.forfeit.as_ref().filter(|_| !options.json) {
            writeln!(output, "Game {}: {forfeit} ({})", index + 1, played.game)?;
        }
        tally.add(played);
        if io::stderr().is_terminal() {
            // The cursor goes back, so that whatever is printed next covers it.
            write!(io::stderr(), "Game {} of {games}\r", index + 1)?;
        }
    }
    let text =
        if options.json { serde_json::to_string(&tally.summary())? } else { tally.summary().to_string() };
    writeln!(output, "{text}")
}

fn play(mut game: Game, first: Corner, players: &mut [Player; 2], tally: &mut Tally) -> Played {
    let corner_of = |side: Side| if side == Side::First { first } else { first.other() };
    loop {
        let mover = match *game.position().status() {
            Status::Playing { to_move } => corner_of(to_move),
            Status::Won { winner, .. } => {
                return Played { game, first, winner: Some(corner_of(winner)), forfeit: None };
            }
            Status::Drawn => return Played { game, first, winner: None, forfeit: None },
        };
        let player = &mut players[mover as usize];
        let moved = player.get_ready().and_then(|()| {
            let started = Instant::now();
            let cell = player.choose(&game)?;
            tally.time(mover, started.elapsed());
            game.play(cell).map_err(|error| entrant::Fault::Illegal(cell.to_string(), error.to_string()))
        });
        if let Err(fault) = moved {
            player.dismiss();
            return Played {
                game,
                first,
                winner: Some(mover.other()),
                forfeit: Some(Forfeit::new(mover, &fault)),
            };
        }
    }
}
