//! What only a live game has to say.

use tictactoe_controller::{CardTag, Connectivity, Refusal, Tidings};

use crate::Words;

impl Words {
    /// The label on a card.
    pub fn card_tag(&self, tag: CardTag) -> String {
        self.plain(match tag {
            CardTag::You => "tag-you",
            CardTag::Invited => "tag-invited",
            CardTag::Here => "tag-here",
            CardTag::Away => "tag-away",
        })
    }

    /// Why moves cannot go, unless they can.
    pub fn connectivity(&self, connectivity: Connectivity) -> Option<String> {
        Some(self.plain(match connectivity {
            Connectivity::Connected => return None,
            Connectivity::Connecting => "relay-connecting",
            Connectivity::Unreached => "relay-unreached",
            Connectivity::Lost => "relay-lost",
            Connectivity::Refused(Refusal::Login) => "relay-refused-login",
            Connectivity::Refused(Refusal::Protocol) => "relay-refused-protocol",
            Connectivity::Refused(Refusal::Unavailable) => "relay-refused-unavailable",
            Connectivity::Refused(Refusal::Topic) => "relay-refused-topic",
        }))
    }

    /// Whether the invitation reached the clipboard.
    pub fn invitation_copied(&self, is_copied: bool) -> String {
        self.plain(if is_copied { "invitation-copied" } else { "invitation-not-copied" })
    }

    pub(crate) fn tidings(&self, tidings: &Tidings) -> String {
        let (id, friend) = match tidings {
            Tidings::NoGuestYet => return self.plain("tidings-no-guest-yet"),
            Tidings::Seated(mark) => {
                return self.phrase("tidings-seated").with("mark", mark.to_string()).text();
            }
            Tidings::AsksToUndo(friend) => ("tidings-asks-to-undo", friend),
            Tidings::AskedToUndo(friend) => ("tidings-asked-to-undo", friend),
            Tidings::AllowedUndo(friend) => ("tidings-allowed-undo", friend),
            Tidings::RefusedUndo(friend) => ("tidings-refused-undo", friend),
            Tidings::WantsNextRound(friend) => ("tidings-wants-next-round", friend),
            Tidings::AskedForNextRound(friend) => ("tidings-asked-for-next-round", friend),
        };
        self.phrase(id).with("name", self.set_apart(friend)).text()
    }
}
