import { useRef } from "preact/hooks";
import { useKeys } from "../dialog";
import { isShortcut } from "../keys";
import type { Playhead } from "./playhead";

const icons = {
  First: "M3 3h2v10H3zM13 3v10L5.5 8z",
  Back: "M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z",
  Play: "M4 2.5v11L13.5 8z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Forward: "M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z",
  Last: "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

function Icon({ name }: { name: keyof typeof icons }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

/** The buttons, the slider and the keys that go through the moves. */
export function Transport({ head, steps }: { head: Playhead; steps: number }) {
  const controls = useRef<HTMLDivElement>(null);
  const { at, playing, goTo, toggle } = head;
  useKeys((event, target) => {
    const isTaken = event.defaultPrevented || target.closest("input, select, textarea, text-box");
    if (isTaken || isShortcut(event)) return;
    const ends = controls.current?.contains(target) && { Home: 0, End: steps }; // elsewhere they scroll the page
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, ...ends };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    goTo(place);
  });

  // A button that is disabled outright would lose the focus.
  const button = (name: keyof typeof icons, place: number, key: string) => (
    <button
      type="button"
      aria-label={name}
      title={`${name} (${key})`}
      aria-disabled={place === at || place < 0 || place > steps}
      onClick={() => goTo(place)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="transport" ref={controls}>
      <input
        type="range"
        aria-label="Moves made"
        aria-valuetext={`${at} of ${steps}`}
        min={0}
        max={steps}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      {button("First", 0, "Home")}
      {button("Back", at - 1, "←")}
      <button type="button" class="primary" aria-label={playing ? "Pause" : "Play the moves"} onClick={toggle}>
        <Icon name={playing ? "Pause" : "Play"} />
        {playing ? "Pause" : "Play"}
      </button>
      {button("Forward", at + 1, "→")}
      {button("Last", steps, "End")}
    </div>
  );
}
