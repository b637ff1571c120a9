import type { Point } from "./vector";

/** The way that each arrow key points on the screen. */
export const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Such a key is the browser's or the whole page's, as Alt and the left arrow are Back, so a drawing leaves it alone. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => ctrlKey || metaKey || altKey;
