import { useRef } from "preact/hooks";

/** What a pointer has done since it was last pressed. */
interface Gesture {
  readonly x: number;
  readonly y: number;
  /** It is a finger or a pen, which cannot hover. */
  readonly touches: boolean;
  down: boolean;
  dragged: boolean;
  /** Takes up what it was pressed on, once it drags. */
  grab?: () => void;
}

/** A finger that taps moves a little too. */
const dragPixels = 10;
const none = (): Gesture => ({ x: 0, y: 0, touches: false, down: false, dragged: false });

/** Tells taps from drags, for an element that gets the listeners. */
export function useGesture(onDrop: (event: PointerEvent) => void) {
  const gesture = useRef(none());
  const listeners = {
    onPointerDownCapture(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      gesture.current = {
        x: event.clientX,
        y: event.clientY,
        touches: event.pointerType !== "mouse",
        down: true,
        dragged: false,
      };
      // A finger's events would otherwise all go to the tray that it started on, and never to the board.
      (event.target as Element).releasePointerCapture(event.pointerId);
    },
    onPointerMoveCapture({ clientX, clientY, buttons }: PointerEvent) {
      const now = gesture.current;
      now.down &&= buttons !== 0;
      if (!now.down || now.dragged || Math.hypot(clientX - now.x, clientY - now.y) < dragPixels) return;
      now.dragged = true;
      now.grab?.();
    },
    onPointerUpCapture(event: PointerEvent) {
      const now = gesture.current;
      if (now.down && now.dragged) onDrop(event);
      now.down = false;
    },
    onKeyDownCapture() {
      gesture.current = none();
    },
  };
  return { gesture, listeners };
}
