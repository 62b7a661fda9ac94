//! Small tools that know nothing of any one rule set.

pub(crate) mod bits;
pub(crate) mod hash;
pub(crate) mod hash_table;
pub(crate) mod position;
pub(crate) mod random;
pub(crate) mod square;
