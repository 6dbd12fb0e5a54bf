mod attempt;
mod records;
mod resuming;
