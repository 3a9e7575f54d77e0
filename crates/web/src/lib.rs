//! The local site: the lab, Explore, Watch and Play. Internal to Regent, but for its routes, which are public.
//!
//! Each route calls `regent_app`. The client draws what it is sent, and sends back the commands that it was offered.

mod cache;
mod comparisons;
mod parameters;
mod routes;
mod server;
mod site;

pub use server::{Server, USUAL_PORT};
pub use site::Folders;
