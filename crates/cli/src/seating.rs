//! The opening of the dialogue: the banner, then names and marks.

use std::io;

use tictactoe_game::{Name, PerSeat, Seat, Series, Settings, StockName};

use crate::console::{Console, InvalidAnswer, Stop};
use crate::glyph::Glyph;

const BANNER: [&str; 3] = ["Tic-Tac-Toe", "Created 2026-12-25", "The Tic-Tac-Toe contributors"];
const BANNER_WIDTH: usize = 60;

pub(crate) fn seat_players(
    console: &mut Console<'_>,
    settings: Settings,
) -> Result<(Series, PerSeat<Glyph>), Stop> {
    for line in BANNER {
        console.say(format!("{line:^BANNER_WIDTH$}").trim_end())?;
    }
    console.say("")?;

    let mut series = Series::new(settings);
    ask_name(console, &mut series, Seat::Left)?;
    let left = ask_glyph(console, Seat::Left, "o", None)?;

    let letter = |text: &str| text.parse::<Glyph>().map_err(io::Error::other);
    let mut right = letter(if left.looks_like(&letter("x")?) { "o" } else { "x" })?;
    if series.computer_at(Seat::Right).is_none() {
        ask_name(console, &mut series, Seat::Right)?;
        right = ask_glyph(console, Seat::Right, right.as_str(), Some(&left))?;
    }

    let (left_name, right_name) = (series.name(Seat::Left), series.name(Seat::Right));
    console.say(format_args!("\nBest of luck {left_name}[{left}] and {right_name}[{right}]"))?;
    Ok((series, PerSeat::new(left, right)))
}

const fn label(seat: Seat) -> &'static str {
    StockName::Player(seat).in_english()
}

fn ask_name(console: &mut Console<'_>, series: &mut Series, seat: Seat) -> Result<(), Stop> {
    let prompt = format!("Insert {} name (default = \"{}\")", label(seat), series.name(seat));
    console.ask(&prompt, |answer| {
        if answer.is_empty() {
            return Ok(());
        }
        let name: Name = answer.parse()?;
        match seat {
            Seat::Left => *series = Series::opened_by(name, series.settings()),
            Seat::Right => series.rename(seat, name)?,
        }
        Ok(())
    })
}

fn ask_glyph(
    console: &mut Console<'_>,
    seat: Seat,
    default: &str,
    taken: Option<&Glyph>,
) -> Result<Glyph, Stop> {
    console.ask(&format!("Insert {} char (default = \"{default}\")", label(seat)), |answer| {
        let glyph: Glyph = if answer.is_empty() { default } else { answer }.parse()?;
        if taken.is_some_and(|taken| taken.looks_like(&glyph)) {
            return Err(InvalidAnswer::from("that mark is already taken; choose a different one"));
        }
        Ok(glyph)
    })
}
