// A leaf whose number can be typed over. The tree changes only once it is a number.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  label: string;
  shown: string;
  isLocked: boolean;
  onBegin(): void;
  /** False if it is refused. */
  commit(typed: string): Promise<boolean>;
}

export function Leaf({ label, shown, isLocked, onBegin, commit }: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  function drop(): void {
    setDraft(undefined);
    setRefused(false);
  }
  useEffect(drop, [shown]);
  const text = draft ?? shown;
  return (
    <input
      aria-label={label}
      aria-invalid={isRefused}
      value={text}
      readOnly={isLocked}
      style={{ width: `${text.length + 0.5}ch` }}
      onFocus={({ currentTarget }) => (onBegin(), currentTarget.select())}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onKeyDown={({ key }) => key === "Escape" && drop()}
      onChange={async ({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        if (!typed || (await commit(typed))) drop();
        else setRefused(true);
      }}
    />
  );
}
