import type { JSX } from "preact";
import { useLab } from "./lab";

const quoted = (word: string): string => (/^[\w:=,.-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The command line that makes what is shown. */
export function Command({ operands }: { operands: string[] }): JSX.Element {
  const { words } = useLab();
  return (
    <div>
      <small>{words.inTerminal}</small>
      <pre id="command">{["plymeter", ...operands].map(quoted).join(" ")}</pre>
    </div>
  );
}
