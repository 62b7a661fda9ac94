//! A match's score as a difference in Elo rating.

use std::fmt;

use serde::Serialize;

/// A 95% interval reaches this many standard errors each way.
const Z: f64 = 1.96;

/// How far A is above B. An end of the interval is `None` if the score does not bound it.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Elo {
    difference: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    low: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    high: Option<i32>,
}

impl Elo {
    /// From A's share of the points and its standard error. `None` if either side took them all.
    pub(super) fn estimate(share: f64, error: f64) -> Option<Self> {
        let elo = |share: f64| {
            (0.0 < share && share < 1.0).then(|| (400.0 * (share / (1.0 - share)).log10()).round() as i32)
        };
        // An error of 0 means that every game was a tie, which shows no spread to judge by.
        let end = |sign: f64| elo(share + sign * Z * error).filter(|_| error > 0.0);
        Some(Self { difference: elo(share)?, low: end(-1.0), high: end(1.0) })
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The Elo difference is {:+} for A, ", self.difference)?;
        match (self.low, self.high) {
            (Some(low), Some(high)) => write!(f, "with a 95% interval of {low:+} to {high:+}."),
            (Some(low), None) => write!(f, "with a 95% interval of {low:+} or more."),
            (None, Some(high)) => write!(f, "with a 95% interval of {high:+} or less."),
            (None, None) => f.write_str("and these games give no interval."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_gives_the_usual_elo_figures() {
        assert_eq!(Elo::estimate(0.75, 0.05), Some(Elo { difference: 191, low: Some(109), high: Some(299) }));
        assert_eq!(Elo::estimate(0.1, 0.1), Some(Elo { difference: -382, low: None, high: Some(-151) }));
        assert_eq!(Elo::estimate(0.5, 0.0), Some(Elo { difference: 0, low: None, high: None }));
        assert_eq!(Elo::estimate(1.0, 0.0), None);
    }
}
