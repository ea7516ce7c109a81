// Calls into the C library, as digitpuzzle.h declares it. Pointers are 32-bit numbers.
import { checkedText } from "./texts.js";
import { type Problem, PuzzleError } from "./types.js";

export const POINTER_BYTES = 4;
const STATUS = { ok: 0, end: 1, badInput: 2 };
const WASI_NOT_SUPPORTED = 52;

type Argument = number | bigint;

export class Instance {
  /** Asked about once a millisecond while a task runs. False stops the task. */
  mayGoOn = (): boolean => true;
  private exports: WebAssembly.Exports = {};

  static async load(module: WebAssembly.Module): Promise<Instance> {
    const instance = new Instance();
    // The library does no I/O, but its libc names some system calls, and asks for the environment.
    const answered: Record<string | symbol, (first: number, second: number) => number> = {
      environ_get: () => 0,
      environ_sizes_get(count, bytes) {
        for (const at of [count, bytes]) instance.view.setUint32(at, 0, true);
        return 0;
      },
    };
    const system = new Proxy(answered, {
      get: (calls, name) => calls[name] ?? (() => WASI_NOT_SUPPORTED),
    });
    const imports = {
      host: { progress: () => instance.mayGoOn() },
      wasi_snapshot_preview1: system,
    };
    instance.exports = (await WebAssembly.instantiate(module, imports)).exports;
    instance.call("_initialize");
    return instance;
  }

  /** Growing the memory detaches any older view. */
  get view(): DataView {
    return new DataView((this.exports.memory as WebAssembly.Memory).buffer);
  }

  call(name: string, ...values: Argument[]): number {
    return (this.exports[name] as (...values: Argument[]) => number)(...values);
  }

  pointerAt(at: number): number {
    return this.view.getUint32(at, true);
  }

  stringAt(at: number): string {
    const bytes = new Uint8Array(this.view.buffer);
    return at ? new TextDecoder().decode(bytes.subarray(at, bytes.indexOf(0, at))) : "";
  }
}

/** What some calls have taken from the library. `close` gives it all back. */
export class Scope {
  private readonly owned: [pointer: number, free: string][] = [];

  constructor(readonly instance: Instance) {}

  close(): void {
    for (const [pointer, free] of this.owned.splice(0).reverse()) this.instance.call(free, pointer);
  }

  own(pointer: number, free: string): number {
    if (!pointer) throw new RangeError("out of memory");
    this.owned.push([pointer, free]);
    return pointer;
  }

  allocate(bytes: number): number {
    return this.own(this.instance.call("malloc", bytes + 1), "free");
  }

  put(text: string): { at: number; bytes: number } {
    // C would stop at a NUL and never see the rest, so it becomes a character that gets refused.
    const bytes = new TextEncoder().encode(checkedText(text).replaceAll("\0", "\ufffd") + "\0");
    const at = this.allocate(bytes.length);
    new Uint8Array(this.instance.view.buffer).set(bytes, at);
    return { at, bytes: bytes.length - 1 };
  }

  putPointers(pointers: number[]): number {
    const at = this.allocate(POINTER_BYTES * pointers.length);
    new Uint32Array(this.instance.view.buffer, at, pointers.length).set(pointers);
    return at;
  }

  /** Calls a function that returns a string for dpz_free. */
  text(name: string, ...values: Argument[]): string {
    return this.instance.stringAt(this.own(this.instance.call(name, ...values), "dpz_free"));
  }

  /** Calls a function whose last argument is a dpz_error. False stands for DPZ_END. */
  attempt(name: string, ...values: Argument[]): boolean {
    const error = this.own(this.instance.call("dpz_error_new"), "dpz_error_free");
    const status = this.instance.call(name, ...values, error);
    if (status === STATUS.ok || status === STATUS.end) return status === STATUS.ok;
    if (status !== STATUS.badInput) throw new RangeError("out of memory");
    throw new PuzzleError(JSON.parse(this.text("dpz_error_json", error)) as Problem);
  }

  /** Likewise, for one that makes a thing. It gives 0 for DPZ_END. */
  make(
    thing: "puzzle" | "result" | "reader" | "series",
    name: string,
    ...values: Argument[]
  ): number {
    const out = this.allocate(POINTER_BYTES);
    return this.attempt(name, ...values, out)
      ? this.own(this.instance.pointerAt(out), `dpz_${thing}_free`)
      : 0;
  }
}
