//! Reading a file that the player has chosen.

use tictactoe_game::Import;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader};

use super::timer::deferred;

/// Enough to be over the limit in any encoding, so that a huge file is refused at once.
const MOST_BYTES: i32 = Import::MAX_FILE_BYTES as i32;

pub(crate) async fn text_of(file: &File) -> Option<String> {
    let (reader, (ended, on_end)) = (FileReader::new().ok()?, deferred());
    reader.set_onloadend(Some(&on_end));
    reader.read_as_text(&file.slice_with_i32_and_i32(0, MOST_BYTES).ok()?).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
