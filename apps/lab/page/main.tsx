import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { useAddress } from "./address";
import type { Catalogue } from "./answers";
import { CompeteView } from "./compete/CompeteView";
import { LabContext } from "./lab";
import { DEFAULTS, LONGEST_LINK } from "./link";
import { MeasureView } from "./measure/MeasureView";
import { PlayView } from "./play/PlayView";
import { StepView } from "./step/StepView";
import { ENGLISH, FRENCH } from "./words";
import { clerk } from "./workers";

const VIEWS = { step: StepView, play: PlayView, measure: MeasureView, compete: CompeteView };
type View = keyof typeof VIEWS;

function App({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { given, visits, change, advance } = useAddress();
  const link = given ?? DEFAULTS;
  const words = (link.lang || navigator.language).startsWith("fr") ? FRENCH : ENGLISH;
  const view = (Object.hasOwn(VIEWS, link.view) ? link.view : "step") as View,
    Shown = VIEWS[view];

  useEffect(() => {
    document.documentElement.lang = words.lang;
    document.title = words.title;
  }, [words]);

  const other = words === FRENCH ? ENGLISH : FRENCH;
  return (
    <LabContext.Provider value={{ link, change, advance, words, catalogue }}>
      <header>
        <h1>{words.title}</h1>
        <nav>
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <button id={`view-${name}`} aria-current={name === view && "page"} onClick={() => change({ view: name })}>
              {words.views[name]}
            </button>
          ))}
        </nav>
        <button id="language" class="quiet" lang={other.lang} onClick={() => advance({ lang: other.lang })}>
          {other.language}
        </button>
      </header>
      {!given && (
        <p class="message" role="alert">
          {words.linkTooLong(LONGEST_LINK)}
        </p>
      )}
      <Shown key={visits} />
      <footer>{words.footer}</footer>
    </LabContext.Provider>
  );
}

const place = document.getElementById("lab")!;
clerk.ask("list").then(
  (catalogue) => render(catalogue.ok ? <App catalogue={catalogue} /> : catalogue.message, place),
  (error) => render(`${ENGLISH.cannotStart} ${FRENCH.cannotStart} (${error})`, place),
);
