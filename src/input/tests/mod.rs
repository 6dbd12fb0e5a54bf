mod recogniser;
mod viewport;
