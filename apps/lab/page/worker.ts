// Answers the page's questions, in their order, off its thread.
import type { Fields, Question } from "./answers";
import { type Ask, startModule } from "./module";

let started: Promise<Ask> | undefined;
let queue = Promise.resolve();

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; question: Question; fields: Fields }>) => {
  queue = queue.then(async () => {
    try {
      postMessage((await (started ??= startModule(data.module)))(data.question, data.fields));
    } catch (error) {
      started = undefined; // a trap leaves its memory in any state
      postMessage({ ok: false, field: "engine", message: `the search failed: ${error}` });
    }
  });
};
