//! The transposition table that every search uses.

/// Small, because most solves end before a big table could even be cleared.
const FIRST_BITS: u32 = 9;

/// Remembers a `T` for each position key. It grows with use, and forgets on a collision.
/// The default `T` must mean "nothing known".
///
/// Slots take 16 bytes, so the usual million are 16 MiB, and 24 MiB while growing.
pub(crate) struct Table<T, const LAST_BITS: u32 = 20> {
    slots: Vec<(u64, T)>,
    bits: u32,
    insertions: usize,
}

impl<T, const LAST_BITS: u32> Default for Table<T, LAST_BITS> {
    /// It takes no memory until it is written to.
    fn default() -> Self {
        Self { slots: Vec::new(), bits: FIRST_BITS - 2, insertions: 0 }
    }
}

impl<T: Copy + Default, const LAST_BITS: u32> Table<T, LAST_BITS> {
    fn with_bits(bits: u32) -> Self {
        const { assert!(size_of::<(u64, T)>() <= 16, "the memory limit counts on small slots") };
        Self { slots: vec![(0, T::default()); 1 << bits], bits, insertions: 0 }
    }

    pub(crate) fn get(&self, key: u64) -> T {
        self.slots.get(self.index(key)).filter(|slot| slot.0 == key).map_or_else(T::default, |slot| slot.1)
    }

    pub(crate) fn entry(&mut self, key: u64) -> &mut T {
        if self.insertions >= self.slots.len() / 2 && self.bits < LAST_BITS {
            self.grow();
        }
        let index = self.index(key);
        let slot = &mut self.slots[index];
        if slot.0 != key {
            *slot = (key, T::default());
            self.insertions = self.insertions.saturating_add(1);
        }
        &mut slot.1
    }

    /// What [`entry`](Self::entry) would forget to make room for `key`.
    pub(crate) fn rival(&self, key: u64) -> T {
        self.slots.get(self.index(key)).filter(|slot| slot.0 != key).map_or_else(T::default, |slot| slot.1)
    }

    #[cold]
    fn grow(&mut self) {
        let mut bigger =
            Self { insertions: self.insertions, ..Self::with_bits((self.bits + 2).min(LAST_BITS)) };
        for &slot in self.slots.iter().filter(|slot| slot.0 != 0) {
            let index = bigger.index(slot.0);
            bigger.slots[index] = slot;
        }
        *self = bigger;
    }

    const fn index(&self, key: u64) -> usize {
        (scramble(key) >> (64 - self.bits)) as usize
    }
}

/// Spreads every bit of `key` over the whole word, one to one.
pub(crate) const fn scramble(key: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = key.wrapping_mul(ODD);
    (once ^ (once >> 32)).wrapping_mul(ODD)
}

/// What is known of one question asked at many limits: "can this side win within `limit`?"
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) fails_within: u8,
    wins_within: u8,
}

impl Default for Reach {
    fn default() -> Self {
        Self { fails_within: 0, wins_within: u8::MAX }
    }
}

impl Reach {
    pub(crate) const fn answer(self, limit: u8) -> Option<bool> {
        if limit <= self.fails_within {
            Some(false)
        } else if limit >= self.wins_within {
            Some(true)
        } else {
            None
        }
    }

    pub(crate) fn record(&mut self, limit: u8, wins: bool) {
        if wins {
            self.wins_within = self.wins_within.min(limit);
        } else {
            self.fails_within = self.fails_within.max(limit);
        }
    }
}
