//! The variants. Each is a type that implements [`RuleSet`] and holds its own state.
//!
//! To add one, write its module and add its type to the `variants!` list below.

mod exact;
mod k_in_a_row;
mod renju;
mod rule_set;
mod ultimate;
mod vanishing;

use self::exact::Exact;
use self::k_in_a_row::{Misere, Standard};
use self::renju::Renju;
pub use self::renju::{Foul, RenjuBoard};
pub(crate) use self::rule_set::Spelling;
use self::rule_set::{RuleSet, Spec};
pub(crate) use self::ultimate::Ultimate;
pub(crate) use self::vanishing::Vanishing;

/// Declares [`Variant`] and [`VariantState`], each with a case for every type in the list.
macro_rules! variants {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        /// What decides a game, whatever the size of its board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Variant {
            $($(#[$doc])* $name,)+
        }

        impl Variant {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)+];

            pub(crate) const fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$name => &$name::SPEC,)+
                }
            }
        }

        /// The state of the one variant that a position is played in.
        #[derive(Clone, PartialEq, Eq)]
        pub(crate) enum VariantState {
            $($name($name),)+
        }

        impl VariantState {
            pub(crate) fn new(variant: Variant) -> Self {
                match variant {
                    $(Variant::$name => Self::$name($name::default()),)+
                }
            }

            pub(crate) fn rule_set(&self) -> &dyn RuleSet {
                match self {
                    $(Self::$name(state) => state,)+
                }
            }

            pub(crate) fn rule_set_mut(&mut self) -> &mut dyn RuleSet {
                match self {
                    $(Self::$name(state) => state,)+
                }
            }
        }
    };
}

variants! {
    /// A line wins.
    Standard,
    /// A line loses.
    Misere,
    /// A line of small boards wins.
    Ultimate,
    /// A line wins, but a side's fourth mark takes the place of its oldest.
    Vanishing,
    /// Exactly five in a row wins, and a longer run does not.
    Exact,
    /// The first side wins with exactly five and has [forbidden moves](Foul). The second wins with five or more.
    Renju,
}
