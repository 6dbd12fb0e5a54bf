//! The list of every job, which lets a browser's worker tell from a request's bytes what to run.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::tests::Probe;
use super::*;

/// The browser's app has the window. Its photo decoders are built without, and fetched when they are needed.
#[cfg(any(target_arch = "wasm32", test))]
#[derive(Clone, Copy)]
enum Module {
    App,
    Photos,
}

#[cfg(any(target_arch = "wasm32", test))]
impl Module {
    const fn is_built(self) -> bool {
        cfg!(test) || matches!(self, Self::App) == cfg!(feature = "gui")
    }
}

macro_rules! register_jobs {
    ($($(#[$attribute:meta])* $job:ident: $module:ident,)*) => {
        /// Any job. [`Job`] requires the conversion to this, so one that is not listed does not compile.
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($(#[$attribute])* $job($job),)*
        }

        $(
            $(#[$attribute])*
            impl From<$job> for Request {
                fn from(job: $job) -> Self {
                    Self::$job(job)
                }
            }
        )*

        #[cfg(any(target_arch = "wasm32", test))]
        impl Request {
            /// Runs the job, and writes its `Result` to `reply`.
            pub fn run<S: serde::Serializer>(self, context: &Context, reply: S) -> Result<S::Ok, S::Error> {
                match self {
                    $($(#[$attribute])* Self::$job(job) => match const { Module::$module.is_built() } {
                        true => job.run(context).serialize(reply),
                        false => Err(serde::ser::Error::custom("this job belongs to another module")),
                    },)*
                }
            }

            #[cfg(target_arch = "wasm32")]
            pub fn is_for_photos(&self) -> bool {
                match self {
                    $($(#[$attribute])* Self::$job(_) => matches!(Module::$module, Module::Photos),)*
                }
            }
        }
    };
}

register_jobs! {
    DealMines: App,
    DealGradedMines: App,
    MinesHint: App,
    MinesReview: App,
    MinesProbabilities: App,
    MinesVerdict: App,
    ExplainPosition: App,
    DealNonogram: App,
    ImportNonogram: App,
    InspectNonogram: App,
    MendNonogram: App,
    NonogramHint: App,
    NonogramReview: App,
    TracePhoto: Photos,
    DealSliding: App,
    SlidingHint: App,
    SlidingReview: App,
    SolveSliding: App,
    CropPhoto: Photos,
    DecodePhoto: Photos,
    FindLookAlikes: App,
    FrameSubject: Photos,
    ResizePhoto: App,
    #[cfg(feature = "gui")]
    RenderIllustration: App,
    #[cfg(test)]
    Probe: App,
}
