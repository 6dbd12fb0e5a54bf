//! The gesture recogniser and the viewport: pure geometry.
