// What a worker uses of photos.js, which scripts/build-web generates from the Rust without its window.

export { default, runJob } from "./fairgrid.js";
