// The page's own words. Their French is in po/fr.po. The steps' sentences come from apps/classroom/lesson.

// Fills in each %s in turn. A translation that needs another order numbers them, as in %2$s.
function format(text: string, ...values: (string | number)[]): string {
  let next = 0;
  return text.replace(/%(?:(\d+)\$)?s/g, (_, place) => String(values[place ? place - 1 : next++]));
}

function wordsIn(lang: "en" | "fr", translations: [string, string][]) {
  const catalogue = new Map(translations);
  const translate = (english: string): string => catalogue.get(english) ?? english;
  const translateInContext = (context: string, english: string): string =>
    catalogue.get(`${context}\x04${english}`) ?? english;
  const number = (count: number): string => count.toLocaleString(lang, { maximumFractionDigits: count < 100 ? 2 : 0 });

  // The endings that read otherwise on their own than in a sentence.
  const causes: Record<string, string> = {
    "the last capture": translateInContext("in brackets", "the last capture"),
    "the forty-move rule": translateInContext("in brackets", "the forty-move rule"),
    "insufficient material": translateInContext("in brackets", "insufficient material"),
    "the fifty-move rule": translateInContext("in brackets", "the fifty-move rule"),
  };

  return {
    lang,
    language: { en: "English", fr: "Français" }[lang],
    number,
    title: translate("plymeter lab"),
    views: { step: translate("Step through"), play: translate("Play"), measure: translate("Measure") },
    footer: translate(
      "These are plymeter's own engines, running in your browser. The page's address holds what you see: copy it to share an exercise.",
    ),
    cannotStart: translate("This browser cannot run the lab."),
    tooLong: (most: number) => format(translate("this is longer than %s characters"), number(most)),
    linkTooLong: (most: number) =>
      format(translate("This link is longer than %s characters, so it was not opened."), number(most)),
    game: translate("Game"),
    engine: translate("Engine"),
    options: translate("options"),
    position: translate("Position"),
    startPosition: translate("the start"),
    depth: translate("Depth"),
    nodes: translate("Nodes"),
    leaves: translate("Leaves"),
    cuts: translate("Cuts"),
    value: translate("Value"),
    time: translate("Time"),
    stop: translate("Stop"),

    source: translate("Search"),
    writtenTree: translate("a tree of numbers"),
    tree: translate("Tree"),
    root: translate("At the root"),
    cutRule: translate("Cut when"),
    randomTree: translate("Random tree"),
    shape: translate("Branches × depth"),
    bestFirst: translate("Best first"),
    worstFirst: translate("Worst first"),
    counts: translate("The work, side by side"),
    toStart: translate("To the start"),
    back: translate("Back"),
    forward: translate("Next"),
    toEnd: translate("To the end"),
    run: translate("Run"),
    pause: translate("Pause"),
    stepOf: (step: number, steps: number) => format(translate("Step %s of %s"), number(step), number(steps)),
    key: translate("▲ MAX takes the highest value, and ▼ MIN the lowest."),
    windowKey: translate("α is the most that MAX is sure of so far, and β the least that MIN is sure of."),
    editKey: translate("Click a leaf to change it."),
    zoomIn: translate("Zoom in"),
    zoomOut: translate("Zoom out"),
    fit: translate("Fit"),
    fold: translate("Fold"),
    unfold: translate("Unfold"),
    leaf: translate("Leaf"),
    valueOf: (path: string) => format(translate("Value of %s"), path),
    prune: (path: string) => format(translate("Prune %s"), path),
    practise: translate("Practise"),
    watch: translate("Watch the search"),
    task: translate("Fill in the value of each node that the search visits."),
    cutTask: translate("Click each branch that is pruned."),
    check: translate("Check"),
    showStep: translate("Show that step"),
    allRight: translate("All is right. Well done!"),
    noValue: (path: string) => format(translate("Right so far. Now give the value of %s."), path),
    wrongValue: (path: string, given: string, isMax: boolean, values: string, right: string) =>
      format(
        isMax
          ? translate("The value of %s is not %s: MAX takes the highest of %s, which is %s.")
          : translate("The value of %s is not %s: MIN takes the lowest of %s, which is %s."),
        path,
        given,
        values,
        right,
      ),
    wrongBound: (path: string, given: string, values: string, right: string) =>
      format(
        translate("The search does not find %s at %s: it sees only %s, and so knows only %s."),
        given,
        path,
        values,
        right,
      ),
    missedCut: (path: string) => format(translate("You did not prune %s."), path),
    wrongCut: (path: string, alpha: string, beta: string) =>
      format(
        translate("%s cannot be pruned: when its turn comes, α = %s and β = %s, so it may still matter."),
        path,
        alpha,
        beta,
      ),
    noCuts: (path: string) => format(translate("%s cannot be pruned: this engine searches every branch."), path),

    you: translate("you"),
    budget: translate("An engine's budget"),
    amount: translate("for each move"),
    newGame: translate("New game"),
    undo: translate("Undo"),
    goOn: translate("Go on"),
    scores: translate("Score each move"),
    explain: translate("Step through this position"),
    yourMove: (side: string) => format(translate("Your move, %s."), side),
    mustPass: (side: string) => format(translate("%s has no move, and must pass."), side),
    thinking: (engine: string, side: string) => format(translate("%s is thinking for %s…"), engine, side),
    paused: (side: string) => format(translate("Paused, with %s to move."), side),
    wins: (side: string, margin: number) =>
      margin
        ? format(translate("%s wins by %s."), side, margin.toLocaleString(lang))
        : format(translate("%s wins."), side),
    drawn: translate("It is a draw."),
    rawEnding: (value: number) => format(translate("The game ends with the value %s for MAX."), value),
    cause: (cause: string) => ` (${causes[cause] ?? translate(cause)})`,
    legalMoves: translate("Legal moves"),
    typeMove: translate("Or type a move"),
    move: translate("Move"),
    played: translate("Moves played"),
    scoring: translate("Scoring…"),
    estimates: (depth: number) => format(translate("Numbers are estimates from %s plies ahead."), depth),

    engines: translate("Engines"),
    nodeBudget: translate("Most nodes for a search"),
    start: translate("Measure"),
    invitation: translate(
      "Each engine searches the same positions, one ply deeper each time, until it has spent its nodes. Who gets furthest?",
    ),
    measuring: (engine: string, depth: number) => format(translate("%s is searching to depth %s…"), engine, depth),
    finding: (deepest: string, most: number, other: string, least: number) =>
      format(translate("Within the budget, %s reached depth %s, and %s depth %s."), deepest, most, other, least),
    solved: (least: string, few: number, most: string, many: number) =>
      format(
        translate("These positions were searched to their end: %s needed %s nodes, and %s %s."),
        least,
        number(few),
        most,
        number(many),
      ),
    reached: (engine: string, depth: number) => format(translate("%s reached depth %s."), engine, depth),
    stopped: translate("Stopped. These are the depths that were finished."),
    meanNodes: translate("Nodes in a search (mean, log scale)"),
    branching: translate("Branching factor"),
    branchingKey: translate(
      "The branching factor is how many times the leaves grow with each ply. It needs three depths, and a straight line.",
    ),
    download: translate("Download CSV"),
    inTerminal: translate("The same in a terminal"),
  };
}

export type Words = ReturnType<typeof wordsIn>;

export const ENGLISH = wordsIn("en", []);
export const FRENCH = wordsIn("fr", FRENCH_CATALOGUE);
