//! The shape, such as an open three, that a mark would make on one line through its cell.

/// One side's view outward from a cell, up to the edge, an opposing mark, or as far as a line can reach.
/// Bit `n` is set for its own mark `n + 1` cells away, and the bit above the last cell ends the view.
pub(super) type Ray = u16;

const HALF: usize = Ray::BITS as usize;

/// The longest line that a ray can see across. The search takes any longer line for one of this length.
pub(super) const MAX_IN_A_ROW: u8 = HALF as u8;

const fn length(ray: Ray) -> u32 {
    (ray | 1).ilog2()
}

/// The cells in view that hold no mark.
const fn gaps(ray: Ray) -> u16 {
    !ray & ((1 << length(ray)) - 1)
}

/// The ray backward along a line in the low half, and the ray forward in the high half.
#[derive(Clone, Copy, Default)]
pub(super) struct Rays(u32);

impl Rays {
    pub(super) const fn new(back: Ray, forth: Ray) -> Self {
        Self(back as u32 | (forth as u32) << HALF)
    }

    pub(super) const fn halves(self) -> (Ray, Ray) {
        (self.0 as Ray, (self.0 >> HALF) as Ray)
    }

    /// The view of at most `reach` cells each way.
    pub(super) fn within(self, reach: u8) -> Self {
        let cut =
            |ray: Ray| if length(ray) > reach.into() { ray & ((1 << reach) - 1) | 1 << reach } else { ray };
        let (back, forth) = self.halves();
        Self::new(cut(back), cut(forth))
    }
}

/// Named as in Gomoku, by how far from five in a row. An open shape has a move that makes the next open
/// shape, and an open four has two cells to win on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// There is no room for a line.
    Dead,
    /// It lacks five marks or more.
    Remote,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    /// If it `is_exact`, an overline does not count, and the rays must see one cell further than a line reaches.
    pub(super) fn between(rays: Rays, in_a_row: u8, is_exact: bool) -> Self {
        let (back, forth) = rays.halves();
        let (behind, in_a_row) = (length(back), u32::from(in_a_row));
        let reversed = u32::from(gaps(back).reverse_bits()) >> (Ray::BITS - behind);
        let gaps = reversed | u32::from(gaps(forth)) << (behind + 1);
        let cells = behind + 1 + length(forth);
        let is_own = move |place: u32| place < cells && gaps >> place & 1 == 0;
        let is_spoilt =
            move |start: u32| is_exact && (is_own(start.wrapping_sub(1)) || is_own(start + in_a_row));
        let starts =
            (behind + 1).saturating_sub(in_a_row)..(cells + 1).saturating_sub(in_a_row).min(behind + 1);
        let lines =
            starts.filter(|&start| !is_spoilt(start)).map(|start| gaps & ((1 << in_a_row) - 1) << start);

        let Some(lacking) = lines.clone().map(u32::count_ones).min() else { return Self::Dead };
        let nearest = lines.filter(|line| line.count_ones() == lacking);
        // Two lines that differ in one gap become two ways to win when the rest is filled.
        let is_open = || nearest.clone().any(|a| nearest.clone().any(|b| (a ^ b).count_ones() == 2));
        let (closed, open) = match lacking {
            0 => return Self::Five,
            1 => (Self::Four, Self::OpenFour),
            2 => (Self::Three, Self::OpenThree),
            3 => (Self::Two, Self::OpenTwo),
            4 => (Self::One, Self::OpenOne),
            _ => return Self::Remote,
        };
        if is_open() { open } else { closed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the cell, and the drawing ends where the view does.
    fn shape(drawing: &str, in_a_row: u8, is_exact: bool) -> Shape {
        let (back, forth) = drawing.split_once('*').unwrap();
        let ray =
            |inward: &mut dyn Iterator<Item = char>| inward.fold(1, |ray, c| ray << 1 | Ray::from(c == 'x'));
        Shape::between(Rays::new(ray(&mut back.chars()), ray(&mut forth.chars().rev())), in_a_row, is_exact)
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (drawing, in_a_row, expected) in [
            ("xx*x", 5, Shape::Dead),
            ("....*", 5, Shape::One),
            ("....*....", 5, Shape::OpenOne),
            ("...x*....", 5, Shape::OpenTwo),
            (".xx*.", 5, Shape::Three),
            ("x.x.*....", 5, Shape::Three),
            (".xx*..", 5, Shape::OpenThree),
            (".xx.*....", 5, Shape::OpenThree),
            ("xxx*....", 5, Shape::Four),
            (".xxx*....", 5, Shape::OpenFour),
            ("x.x*x.x", 5, Shape::OpenFour),
            ("xx*xxx", 5, Shape::Five),
            (".x*..", 3, Shape::OpenFour),
            (".....*.....", 6, Shape::Remote),
            ("xxxxxxxxxxxxx.*", 15, Shape::Four),
        ] {
            assert_eq!(shape(drawing, in_a_row, false), expected, "{drawing} with {in_a_row} in a row");
        }
    }

    #[test]
    fn a_line_that_would_be_an_overline_does_not_count_when_five_must_be_exact() {
        for (drawing, expected) in [
            ("..xxx*xx...", Shape::Dead),
            ("...xx*xx.x.", Shape::Five),
            ("x.xxx*.....", Shape::Four),
            ("x.xxx*.x...", Shape::Dead),
            ("..x.x*x.x..", Shape::OpenFour),
            (".x.xx*..x..", Shape::Four),
            ("x..xx*..x..", Shape::Three),
        ] {
            assert_eq!(shape(drawing, 5, true), expected, "{drawing}");
        }
    }
}
