// Starts lab.wasm, and puts questions to it.
import type { Fields, Question, Reply } from "./answers";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  ask(fields: number): number;
}

export type Ask = <Q extends Question>(question: Q, fields: Fields) => Reply<Q>;

const NOT_SUPPORTED = 52;
const NO_SUCH_FILE = 8;

export async function startModule(module: WebAssembly.Module): Promise<Ask> {
  // Of WASI it needs only the clock: it has no files.
  const calls: Record<string, unknown> = {
    clock_time_get(_clock: number, _precision: bigint, place: number): number {
      new DataView(lab.memory.buffer).setBigUint64(place, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    fd_prestat_get: () => NO_SUCH_FILE,
  };
  const wasi = new Proxy(calls, { get: (_, name: string) => calls[name] ?? (() => NOT_SUPPORTED) });
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi as WebAssembly.ModuleImports });
  const lab = instance.exports as unknown as Exports;
  lab._initialize();

  return (ask, fields) => {
    const words = Object.entries({ ...fields, ask }).flatMap(([key, value]) => [
      key,
      String((value as unknown) === false ? "" : (value ?? "")),
    ]);
    const bytes = new TextEncoder().encode(words.map((word) => `${word.replaceAll("\0", " ")}\0`).join(""));
    const place = lab.reserve(bytes.length + 1) >>> 0;
    new Uint8Array(lab.memory.buffer).set(bytes, place);
    const start = lab.ask(place) >>> 0;
    const memory = new Uint8Array(lab.memory.buffer);
    return JSON.parse(new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start))));
  };
}
