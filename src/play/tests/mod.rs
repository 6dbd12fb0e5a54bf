mod attempt;
mod records;
mod resuming;
mod skills;
