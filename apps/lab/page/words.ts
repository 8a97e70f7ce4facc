// The page's own words. Their French is in po/fr.po. The steps' sentences come from apps/classroom/lesson.
import type { Standing } from "./answers";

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

  const percent = (share: number): string => share.toLocaleString(lang, { style: "percent", minimumFractionDigits: 1 });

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
    /** For a summary or a notation. */
    fromModule: (english: string) => english && translate(english),
    title: translate("plymeter lab"),
    views: {
      step: translate("Step through"),
      play: translate("Play"),
      measure: translate("Measure"),
      compete: translate("Compete"),
    },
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
    withChance: translate(", with chance"),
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
    chanceKey: translate("● Chance takes the mean, weighted by the chances on its branches."),
    windowKey: translate("α is the most that MAX is sure of so far, and β the least that MIN is sure of."),
    searching: translate("Searching…"),
    editKey: translate("Click a leaf to change it."),
    noLeaf: (typed: string) => format(translate("“%s” cannot be a leaf, so the tree is as it was."), typed),
    wholeTree: translate("Whole tree"),
    onlyLine: translate("One path"),
    moreMoves: (count: number) => format(translate("%s more moves"), count),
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
    rangeTask: translate("A player who has reached the best there is looks no further."),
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
    wrongMean: (path: string, given: string, sum: string, right: string) =>
      format(translate("The value of %s is not %s: chance takes the mean, %s, which is %s."), path, given, sum, right),
    prunedValue: (path: string) =>
      format(translate("%s is pruned, so the search never learns its value. Leave it empty."), path),
    wrongRollCut: (path: string, alpha: string, beta: string) =>
      format(
        translate("%s cannot be pruned: when its turn comes, the mean may still lie between α = %s and β = %s."),
        path,
        alpha,
        beta,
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
    budget: translate("Budget"),
    amount: translate("for each move"),
    newGame: translate("New game"),
    undo: translate("Undo"),
    redo: translate("Redo"),
    goOn: translate("Go on"),
    scores: translate("Score each move"),
    explain: translate("Step through this position"),
    yourMove: (side: string, alert: string) =>
      alert ? format(translate("Your move, %s: you are %s."), side, alert) : format(translate("Your move, %s."), side),
    notThere: (alert: string) =>
      alert
        ? format(translate("You are %s: choose one of the marked places."), alert)
        : translate("Not there: choose one of the marked places."),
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
    stepBack: translate("Take back the step"),
    typeMove: translate("Type a move"),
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
    stopped: translate("Stopped. These are the depths that were finished."),
    meanNodes: translate("Nodes in a search (mean, log scale)"),
    branching: translate("Branching factor"),
    branchingKey: translate(
      "The branching factor is how many times the leaves grow with each ply. It needs three depths, and a straight line.",
    ),
    download: translate("Download CSV"),
    inTerminal: translate("The same in a terminal"),
    earlierSettings: translate("These results are of earlier settings."),

    matchInvitation: translate(
      "Change what your engine thinks a good position is, and play a match to learn whether that helped.",
    ),
    weightsKey: translate(
      "Your evaluation gives the player to move these points for each of the following, and takes them off for the other's.",
    ),
    noWeights: translate("This game's evaluation has no weights, but you can still compare engines."),
    resetWeights: translate("Reset"),
    makeRival: translate("Make it the rival"),
    yourEngine: translate("Your engine (mine)"),
    itsRival: translate("Its opponent (rival)"),
    pairs: translate("Pairs of games"),
    seed: translate("Seed"),
    playMatch: translate("Play the match"),
    playing: (played: number, size: number) =>
      format(translate("Playing: %s of %s games are over…"), number(played), number(size)),
    matchStopped: (played: number, size: number) =>
      format(
        translate(
          "Stopped after %s of %s games. Only a whole match gets a verdict, since luck can favour either side for a while.",
        ),
        number(played),
        number(size),
      ),
    standing: (wins: number, draws: number, losses: number, { score, low, high }: Standing) =>
      format(
        translate("Won %s, drawn %s, lost %s: you have %s of the points (95%: %s to %s)."),
        ...[wins, draws, losses].map(number),
        ...[score, low, high].map(percent),
      ),
    share: translate("Your share of the points"),
    games: translate("Games"),
    matchKey: translate(
      "The band is the 95% interval. Each random opening is played from both sides. Click a game to see it. If you have tried many weights, confirm the best with another seed: one of many may win by luck.",
    ),
    fewOpenings: (count: number) => format(translate("This game has only %s different openings."), number(count)),
    openGame: (id: number) => format(translate("Open game %s"), id),
  };
}

export type Words = ReturnType<typeof wordsIn>;

export const ENGLISH = wordsIn("en", []);
export const FRENCH = wordsIn("fr", FRENCH_CATALOGUE);
