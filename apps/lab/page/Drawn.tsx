import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Holds an element that other code draws, again whenever one of `from` changes. */
export function Drawn({
  draw,
  from,
  ...rest
}: { draw(width: number): Element | string; from: unknown[] } & JSX.HTMLAttributes<HTMLDivElement>): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current!.replaceChildren(draw(place.current!.clientWidth)), from);
  return <div ref={place} {...rest} />;
}
