// What the page uses of fairgrid.js, which scripts/build-web generates from the Rust.
// Keep it in step with the `#[wasm_bindgen]` exports.

export default function init(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;

export function runEventLoop(): void;
export function runJob(request: Uint8Array): Uint8Array<ArrayBuffer>;

export class Fairgrid {
  constructor();
  fontFamily(): string;
  addFont(file: Uint8Array): void;
  openCode(code: string): void;
  openFile(file: File): void;
  exportBackup(): void;
  importBackup(): void;
  back(): void;
  setFocused(isFocused: boolean): void;
  saveAndSuspend(): void;
  reportFailedWrite(error: Error): void;
  sendKey(stroke: Keystroke): boolean;
  /** An `Outline`, as JSON. */
  outline(): string;
  focus(number: number): void;
  press(number: number): void;
  step(number: number, upwards: boolean): void;
  setValue(number: number, value: string): void;
  revealFocus(): void;
}

export interface Keystroke {
  key: string;
  isDown: boolean;
  repeat: boolean;
  /** Cmd, on Apple's systems. */
  control: boolean;
  shift: boolean;
}

export interface Outline {
  screen: string;
  overlay: string;
  phase: string;
  fieldColours: { paper: string; ink: string };
  lattice: { x: number; y: number; pitch: number; columns: number; rows: number } | null;
  elements: Described[];
}

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Flag = "true" | "false";

/** The optional parts are the markup's `accessible-` properties. */
export interface Described extends Area {
  number: number;
  parent: number | null;
  role: string;
  hasFocus: boolean;
  takesKeys: boolean;
  inSight: Area | null;
  /** "modal" for an element that covers all those before it. */
  id?: string;
  label?: string;
  description?: string;
  value?: string;
  "value-minimum"?: string;
  "value-maximum"?: string;
  enabled?: Flag;
  checkable?: Flag;
  checked?: Flag;
  expandable?: Flag;
  expanded?: Flag;
  "live-region"?: "off" | "polite" | "assertive";
}

declare global {
  /** The running app, for tests/web. */
  var fairgrid: Fairgrid;
}
