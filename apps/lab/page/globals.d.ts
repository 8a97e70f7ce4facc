// From bundle.js.
declare const WORKER_SOURCE: string;
declare const FRENCH_CATALOGUE: [english: string, french: string][];

// From harness/formats/board/boards.js, which the reports use too.
type DrawnBoard = string | { cells: { name: string }[] };
declare function readBoards(steps: unknown[], pool: unknown[]): DrawnBoard[];
declare function drawBoard(board: DrawnBoard, classOf?: (cell: number) => string): HTMLElement;
declare function drawSide(board: DrawnBoard, side: number): SVGElement | "";
