// What every view shares.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Address } from "./address";
import type { Answers, Catalogue, Fields, Question, Refusal } from "./answers";
import { LONGEST_TEXT, type Link } from "./link";
import type { Words } from "./words";
import { clerk } from "./workers";

export interface Lab extends Pick<Address, "change" | "advance"> {
  link: Link;
  words: Words;
  catalogue: Catalogue;
}

export const LabContext = createContext<Lab>(undefined!);
export const useLab = (): Lab => useContext(LabContext);

const kept = new Map<string, unknown>();

/** State that lasts as long as the page, whatever is shown meanwhile. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  return [kept.has(key) ? (kept.get(key) as T) : initial, (value) => (kept.set(key, value), redraw({}))];
}

export interface Asked<Q extends Question> {
  /** The last good one, which stays while the input is bad, and the fields that gave it. */
  answer?: Answers[Q];
  fields?: Fields;
  refusal?: Refusal;
  isCurrent: boolean;
}

/** Asks again whenever the fields change. Without fields it asks nothing. */
export function useAnswer<Q extends Question>(question: Q, fields?: Fields): Asked<Q> {
  const { words } = useLab();
  const key = JSON.stringify([fields, words.lang]);
  const [last, setLast] = useState<Omit<Asked<Q>, "isCurrent"> & { key?: string }>({});
  useEffect(() => {
    if (!fields) return;
    let isWanted = true;
    const refuse = (refusal: Refusal): void => setLast((before) => ({ ...before, refusal, key }));
    const long = Object.keys(fields).find((field) => String(fields[field]).length > LONGEST_TEXT);
    if (long) return refuse({ ok: false, field: long, message: words.tooLong(LONGEST_TEXT) });
    void clerk.ask(question, { ...fields, lang: words.lang }).then((reply) => {
      if (isWanted) return reply.ok ? setLast({ answer: reply, fields, key }) : refuse(reply);
    });
    return () => (isWanted = false);
  }, [key]);
  return { ...last, isCurrent: last.key === key && !last.refusal };
}

/** The message for one of these fields, if they are at fault. */
export function messageFor(refusal: Refusal | undefined, ...fields: string[]): string | undefined {
  return refusal && fields.includes(refusal.field) ? refusal.message : undefined;
}
