//! A date on the calendar, in no time zone.

use std::fmt;
use std::ops::{RangeInclusive, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tictactoe_game::normalize_input;
use time::{Date, Month};

const YEARS: RangeInclusive<i32> = 1000..=9999;
/// The Julian day number of 1970-01-01.
const EPOCH: i32 = 2_440_588;

/// It reads and prints as `2027-01-15`.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

/// Why some text is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    /// It is not a year of four digits, a month and a day.
    #[error("write the year, month and day, like 2027-01-15")]
    Unreadable,
    /// The month is not from 1 to 12.
    #[error("there is no month {0}")]
    NoSuchMonth(u8),
    /// The month is shorter.
    #[error("that month has no day {0}")]
    NoSuchDay(u8),
}

impl Day {
    /// The day that comes `number` days after 1970-01-01, or the nearest that has a date.
    pub const fn from_number(number: i32) -> Self {
        Self(match Date::from_julian_day(number.saturating_add(EPOCH)) {
            Ok(date) => date,
            Err(_) if number < 0 => Date::MIN,
            Err(_) => Date::MAX,
        })
    }

    /// The date so many seconds after 1970 began, in a zone that is `ahead` of UTC by so many seconds.
    pub const fn at(seconds: i64, ahead: i32) -> Self {
        Self::from_number(seconds.saturating_add(ahead as i64).div_euclid(24 * 60 * 60) as i32)
    }

    /// How many days it comes after 1970-01-01.
    pub const fn number(self) -> i32 {
        self.0.to_julian_day() - EPOCH
    }

    /// So many days later, or earlier if that is negative.
    #[must_use]
    pub const fn after(self, days: i32) -> Self {
        Self::from_number(self.number().saturating_add(days))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub const fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// From 1.
    pub const fn of_month(self) -> u8 {
        self.0.day()
    }

    /// The first day of its month.
    #[must_use]
    pub const fn month_start(self) -> Self {
        self.after(1 - self.of_month() as i32)
    }

    /// The last day of its month.
    #[must_use]
    pub const fn month_end(self) -> Self {
        self.after((self.0.month().length(self.0.year()) - self.of_month()) as i32)
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.number() - earlier.number()
    }
}

impl FromStr for Day {
    type Err = DayError;

    /// The year must come first, since 03/04/2027 is a different day in different countries.
    fn from_str(text: &str) -> Result<Self, DayError> {
        let text = normalize_input(text);
        let parts: Vec<&str> = text.trim().split(['-', '/', '.', '–']).map(str::trim).collect();
        let [year, month, day] = parts[..] else { return Err(DayError::Unreadable) };
        let year = year.parse().ok().filter(|year| YEARS.contains(year));
        let (Some(year), Ok(month), Ok(day)) = (year, month.parse::<u8>(), day.parse()) else {
            return Err(DayError::Unreadable);
        };
        let month = Month::try_from(month).map_err(|_| DayError::NoSuchMonth(month))?;
        Date::from_calendar_date(year, month, day).map(Self).map_err(|_| DayError::NoSuchDay(day))
    }
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
