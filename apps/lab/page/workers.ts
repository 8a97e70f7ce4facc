// The page's side of the workers.
import type { Fields, Question, Reply } from "./answers";

async function compile(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(document.getElementById("wasm")!.textContent!), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Searcher {
  #worker?: Worker;
  #waiting: ((reply: never) => void)[] = [];

  async ask<Q extends Question>(question: Q, fields: Fields = {}): Promise<Reply<Q>> {
    const worker = (this.#worker ??= new Worker(source));
    worker.onmessage = ({ data }) => worker === this.#worker && this.#waiting.shift()?.(data as never);
    const reply = new Promise<Reply<Q>>((resolve) => this.#waiting.push(resolve));
    worker.postMessage({ module: await compiled, question, fields });
    return reply;
  }

  /** Its open questions are never answered. */
  stop(): void {
    if (!this.#waiting.length) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }
}

/** For what takes no time, so that the page answers while the thinker is busy. */
export const clerk = new Searcher();
export const thinker = new Searcher();
