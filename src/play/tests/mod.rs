mod attempt;
mod measures;
mod records;
mod resuming;
mod skills;
