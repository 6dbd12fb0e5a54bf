// What the page uses of fairgrid.js, which scripts/build-web generates from the Rust.
// Keep it in step with the `#[wasm_bindgen]` exports.

export default function init(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;

export function runEventLoop(): void;
export function runJob(request: Uint8Array): Uint8Array<ArrayBuffer>;

export class Fairgrid {
  constructor();
  openCode(code: string): void;
  openFile(file: File): void;
  back(): void;
  setFocused(isFocused: boolean): void;
  saveAndSuspend(): void;
  reportFailedWrite(error: Error): void;
  outline(): string;
}

declare global {
  /** The running app, for tests/web. */
  var fairgrid: Fairgrid;
}
