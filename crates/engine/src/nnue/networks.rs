//! Which networks there are, and where their weights come from.

use std::fmt;

use tictactoe_game::Rules;

use crate::families;

/// One of the engine's networks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// For flat boards on which a line wins.
    Lines,
    /// For flat boards on which a line loses.
    Misere,
    /// For Ultimate.
    Ultimate,
}

impl Network {
    /// Every network.
    pub const ALL: [Self; 3] = [Self::Lines, Self::Misere, Self::Ultimate];

    /// The one that a search under these rules needs. A solved game needs none.
    pub fn for_rules(rules: Rules) -> Option<Self> {
        families::network(rules)
    }

    /// Its weights are in this crate's `weights/NAME.bin`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Misere => "misere",
            Self::Ultimate => "ultimate",
        }
    }
}

/// The weights files that an engine has. A program that never uses the [default](Self::default), which is the
/// built-in ones, does not contain them.
#[derive(Clone, Copy)]
pub struct Networks([Option<&'static [u8]>; Network::ALL.len()]);

impl Networks {
    /// None at all.
    pub const NONE: Self = Self([None; Network::ALL.len()]);

    /// These, with `file` as the weights of `network`. `None` if it is not the size of such a file.
    pub fn with(mut self, network: Network, file: &'static [u8]) -> Option<Self> {
        self.0[network as usize] = Some(file);
        (file.len() == families::weights_count(network) * size_of::<i16>()).then_some(self)
    }

    /// The weights of `network`, if they are here.
    pub const fn get(&self, network: Network) -> Option<&'static [u8]> {
        self.0[network as usize]
    }
}

impl fmt::Debug for Networks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(Network::ALL.iter().filter(|&&network| self.get(network).is_some())).finish()
    }
}

impl Default for Networks {
    fn default() -> Self {
        Self([
            Some(include_bytes!("../../weights/lines.bin")),
            Some(include_bytes!("../../weights/misere.bin")),
            Some(include_bytes!("../../weights/ultimate.bin")),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_file_of_the_right_network_is_taken() {
        for (network, other) in Network::ALL.into_iter().zip(Network::ALL.into_iter().cycle().skip(1)) {
            let file = Networks::default().get(network).unwrap();
            assert_eq!(Networks::NONE.with(network, file).unwrap().get(network), Some(file));
            assert!(Networks::NONE.with(network, &file[2..]).is_none());
            assert!(Networks::NONE.with(other, file).is_none());
        }
    }
}
