//! Typed requests to the page's search worker, and its replies. They travel as JSON.
//!
//! The page links only these types and not [`RequestHandler`], so no search ends up in it.

mod clock;
mod export;
mod handler;
mod protocol;

pub use self::export::{ExportRequest, ExportedFiles};
pub use self::handler::RequestHandler;
pub use self::protocol::{Reply, Request};
