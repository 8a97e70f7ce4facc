// Both engines' values through a game, as the first side sees them. A proved result is at the edge.
"use strict";

function drawValueGraph(game, ply, goToPly) {
  const WIDTH = 420, HEIGHT = 150, LEFT = 8, MIDDLE = 85, REACH = 55;
  const valued = game.moves.map((move, index) => ({ ...move, ply: index + 1 })).filter((move) => move.value !== null);
  if (!valued.length) return "";
  const scale = Math.max(1, ...valued.map(({ value }) => (typeof value === "number" ? Math.abs(value) : 0)));
  const height = ({ value }) => (typeof value === "number" ? (0.8 * value) / scale : value.startsWith("win") ? 1 : -1);
  const step = (WIDTH - 2 * LEFT) / game.moves.length, x = (at) => LEFT + at * step;
  const line = (className, x1, y1, x2, y2) => shape("line", className, { x1, y1, x2, y2 });
  const label = (className, attributes, text) => shape("text", className, attributes, text);

  const curves = [0, 1].map((side) => {
    const points = valued.filter((move) => move.side === side).map((move) => `${x(move.ply)} ${MIDDLE - (side ? -1 : 1) * REACH * height(move)}`);
    return shape("path", `side-${side}`, { d: points.length ? `M${points[0]}L${points.join("L")}` : "" });
  });
  const graph = picture("", [0, 0, WIDTH, HEIGHT], [
    line("", LEFT, MIDDLE, WIDTH - LEFT, MIDDLE),
    line("now", x(ply), 24, x(ply), HEIGHT - 4),
    label("side-0", { x: LEFT, y: 17 }, `\u2014 ${game.engines[0]}`),
    label("side-1", { x: WIDTH - LEFT, y: 17, "text-anchor": "end" }, `- - ${game.engines[1]}`),
    label("", { x: LEFT + 4, y: MIDDLE - 0.8 * REACH + 4 }, `+${scale}: good for ${game.sides[0]}`),
    label("", { x: LEFT + 4, y: MIDDLE + 0.8 * REACH + 4 }, `-${scale}: good for ${game.sides[1]}`),
    ...curves,
    ...(game.turn ? [line("turn", x(game.turn), 24, x(game.turn), HEIGHT - 4), shape("circle", "turn", { cx: x(game.turn), cy: MIDDLE, r: 5 })] : []),
  ]);
  graph.addEventListener("click", (event) => {
    const box = graph.getBoundingClientRect();
    goToPly(Math.round((((event.clientX - box.left) / box.width) * WIDTH - LEFT) / step));
  });
  return Object.assign(graph, { role: "img", ariaLabel: "Both engines' values, move by move" });
}
