//! The list of every job, which lets a browser's worker tell from a request's bytes what to run.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::tests::Probe;
use super::*;

macro_rules! register_jobs {
    ($($(#[$attribute:meta])* $job:ident,)*) => {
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
                    $($(#[$attribute])* Self::$job(job) => job.run(context).serialize(reply),)*
                }
            }
        }
    };
}

register_jobs! {
    DealMines,
    DealGradedMines,
    MinesHint,
    MinesReview,
    MinesProbabilities,
    MinesVerdict,
    ExplainPosition,
    DealNonogram,
    ImportNonogram,
    InspectNonogram,
    MendNonogram,
    NonogramHint,
    NonogramReview,
    TracePhoto,
    DealSliding,
    SlidingHint,
    SlidingReview,
    SolveSliding,
    CropPhoto,
    DecodePhoto,
    FindLookAlikes,
    FrameSubject,
    ResizePhoto,
    #[cfg(feature = "gui")]
    RenderIllustration,
    #[cfg(test)]
    Probe,
}
