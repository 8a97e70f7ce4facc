// From bundle.js.
declare const WORKER_SOURCE: string;
declare const FRENCH_CATALOGUE: [english: string, french: string][];

// From harness/formats/board/boards.js, which the reports use too.
type DrawnPiece = { shape: string };
type DrawnBoard = string | { cells: { name: string; piece: DrawnPiece }[] };
declare function readBoards(steps: unknown[], pool: unknown[]): DrawnBoard[];
declare function drawBoard(board: DrawnBoard, canPoint?: boolean): HTMLElement;
declare function drawPiece(piece: DrawnPiece): SVGElement | "";
