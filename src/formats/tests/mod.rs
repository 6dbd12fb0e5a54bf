mod codes;
mod files;
mod mutation;
mod outside;
mod refusals;
mod round_trips;
mod samples;
mod savings;
