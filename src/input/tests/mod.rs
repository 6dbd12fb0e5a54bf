mod glide;
mod pad;
mod recogniser;
mod viewport;
