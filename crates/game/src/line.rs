//! The win check: walking outward from the last move.

use std::ops::RangeBounds;

use crate::Cell;
use crate::dimensions::Dimensions;

/// Each is a step right and down.
pub(crate) const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The marks that ended a game: one run, or several that cross at the last move.
///
/// In Ultimate the cells are the centres of the winning small boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    runs: Vec<Vec<Cell>>,
}

impl Line {
    /// The runs through `start`, in steps of `stride` cells, whose length is in `lengths`.
    /// `start` counts as owned whatever `owns` says, so a move can be tried without playing it.
    pub(crate) fn through(
        start: Cell,
        stride: i32,
        dimensions: Dimensions,
        lengths: impl RangeBounds<u8>,
        owns: &dyn Fn(Cell) -> bool,
    ) -> Option<Self> {
        let mut runs = Vec::new();
        for (right, down) in DIRECTIONS {
            let step = |steps: i32| {
                let distance = steps * stride;
                dimensions.cell(
                    i32::from(start.column()) + right * distance,
                    i32::from(start.row()) + down * distance,
                )
            };
            let reach =
                |sign: i32| (1..).take_while(|n| step(n * sign).is_some_and(owns)).last().unwrap_or(0);
            let (behind, ahead) = (reach(-1), reach(1));
            if lengths.contains(&((behind + 1 + ahead) as u8)) {
                runs.push((-behind..=ahead).filter_map(step).collect());
            }
        }
        (!runs.is_empty()).then_some(Self { runs })
    }

    /// Every winning cell once, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        // A line is short, and a sort would add a kilobyte to each of the page's downloads.
        let mut cells = Vec::new();
        for &cell in self.runs.iter().flatten() {
            if let Err(place) = cells.binary_search(&cell) {
                cells.insert(place, cell);
            }
        }
        cells
    }

    /// The two ends of each run, for drawing a stroke through it.
    pub fn strokes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.runs.iter().filter_map(|run| Some((*run.first()?, *run.last()?)))
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.runs.iter().any(|run| run.contains(&cell))
    }
}
