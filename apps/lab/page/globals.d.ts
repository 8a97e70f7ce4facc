// From bundle.js.
declare const WORKER_SOURCE: string;
declare const FRENCH_CATALOGUE: [english: string, french: string][];

// From harness/formats/board/boards.js, which the reports use too.
type DrawnPiece = { shape: string; colour?: string; count: number };
type DrawnBoard = string | { cells: { name: string; piece: DrawnPiece }[]; sides: DrawnPiece[] };
declare function readBoards(steps: unknown[], pool: unknown[]): DrawnBoard[];
declare function drawBoard(board: DrawnBoard, classOf?: (cell: number) => string): HTMLElement;
declare function drawPiece(piece: DrawnPiece): SVGElement | "";
