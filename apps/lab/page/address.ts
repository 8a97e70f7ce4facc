// Keeps the link in the page's address. Each edit is an entry in the history, so Back takes it back.
import { useEffect, useRef, useState } from "preact/hooks";
import { DEFAULTS, type Link, readLink, writeLink } from "./link";

export interface Address {
  /** Undefined if the address is too long. */
  given?: Link;
  /** How often the address was changed from outside, as by Back. */
  visits: number;
  change(changes: Partial<Link>): void;
  /** For what loses nothing, such as a step or a move. */
  advance(changes: Partial<Link>): void;
}

// Browsers limit how often a page may rewrite its address.
const DELAY = 150;

// All that is typed in one visit to a field is one edit.
let typedIn: EventTarget | null = null,
  lastEdited: EventTarget | null = null;
addEventListener("input", ({ target }) => (typedIn = target), true);
addEventListener("input", () => (typedIn = null));
addEventListener("focusout", () => (lastEdited = null));

export function useAddress(): Address {
  const [given, setGiven] = useState(() => readLink(location.hash));
  const [visits, setVisits] = useState(0);
  const latest = useRef(given),
    timer = useRef<number>(),
    known = useRef(location.hash);

  // Back may have moved to another entry, of which the page has yet to hear.
  function write(): void {
    if (!latest.current || location.hash !== known.current) return;
    history.replaceState(null, "", writeLink(latest.current));
    known.current = location.hash;
  }

  function advance(changes: Partial<Link>): void {
    setGiven((latest.current = { ...(latest.current ?? DEFAULTS), ...changes }));
    clearTimeout(timer.current);
    timer.current = window.setTimeout(write, DELAY);
  }

  function change(changes: Partial<Link>): void {
    const before = latest.current ?? DEFAULTS,
      after = writeLink({ ...before, ...changes });
    if ((!typedIn || typedIn !== lastEdited) && after !== writeLink(before)) {
      write();
      history.pushState(null, "", after);
      known.current = location.hash;
    }
    lastEdited = typedIn;
    advance(changes);
  }

  useEffect(() => {
    onhashchange = () => {
      clearTimeout(timer.current);
      known.current = location.hash;
      lastEdited = null;
      setGiven((latest.current = readLink(location.hash)));
      setVisits((count) => count + 1);
    };
  }, []);
  return { given, visits, change, advance };
}
