// Panning and zooming a picture that is larger than its frame.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Camera {
  scale(factor: number): void;
  /** No smaller than `least`. */
  fit(box: Box, least: number): void;
  /** Moves only if the point is near or past the frame's edge. */
  follow(x: number, y: number): void;
}

const LARGEST_FIT = 1.7;
const RIM = 50;

/** A plain wheel or one finger scrolls the page, and fields and buttons keep their clicks. */
function movesPicture(event: WheelEvent & TouchEvent): boolean {
  if (event.type === "wheel") return event.ctrlKey;
  if (event.type === "touchstart") return event.touches.length > 1;
  return !event.button && !(event.target as Element).closest("input, button");
}

export function mountCamera(frame: HTMLElement, picture: HTMLElement): Camera {
  const selection = select(frame);
  const zooming = zoom<HTMLElement, unknown>()
    .scaleExtent([0.02, 4])
    .filter(movesPicture)
    .wheelDelta((event: WheelEvent) => -Math.sign(event.deltaY) * Math.min(0.3, Math.abs(event.deltaY) / 50))
    .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      picture.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    });
  selection.call(zooming);
  return {
    scale: (factor) => zooming.scaleBy(selection, factor),
    fit({ left, right, top, bottom }, least) {
      const { clientWidth: width, clientHeight: height } = frame;
      const k = Math.max(least, Math.min(LARGEST_FIT, width / (right - left), height / (bottom - top)));
      const y = Math.max(0, (height - k * (bottom - top)) / 2) - k * top;
      zooming.transform(selection, zoomIdentity.translate(width / 2 - (k * (left + right)) / 2, y).scale(k));
    },
    follow(x, y) {
      const transform = zoomTransform(frame),
        rim = (RIM * Math.min(transform.k, 1)) / 2;
      const shift = (place: number, size: number): number =>
        place < rim || place > size - rim ? (size / 2 - place) / transform.k : 0;
      zooming.translateBy(
        selection,
        shift(transform.applyX(x), frame.clientWidth),
        shift(transform.applyY(y), frame.clientHeight),
      );
    },
  };
}
