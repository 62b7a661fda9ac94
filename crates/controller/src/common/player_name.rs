//! What a player is called.

use tictactoe_game::{Level, PerSeat, Seat, Series, StockName};

/// What a player is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    /// Somebody typed it.
    Given(String),
    /// Nobody has, so it is in the page's language.
    Stock(StockName),
}

impl PlayerName {
    pub(crate) fn of(series: &Series, seat: Seat) -> Self {
        series.stock_name(seat).map_or_else(|| Self::Given(series.name(seat).to_owned()), Self::Stock)
    }

    pub(crate) fn of_both(series: &Series) -> PerSeat<Self> {
        PerSeat::new(Self::of(series, Seat::Left), Self::of(series, Seat::Right))
    }

    /// What the two seats would be called with this opponent.
    pub(crate) fn with_opponent(series: &Series, computer: Option<Level>) -> PerSeat<Self> {
        let (mut series, mut settings) = (series.clone(), series.settings());
        settings.computer = computer;
        series.configure(settings);
        Self::of_both(&series)
    }

    /// The two people's names, even if the computer has the seat of one for now.
    pub(crate) fn of_people(series: &Series) -> PerSeat<Self> {
        Self::with_opponent(series, None)
    }
}
