import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describe } from "../service";
import { sentence } from "../state/notices";
import { useChanges } from "../state/observable";
import { TextRemedy } from "./remedies";
import { workspace } from "./session";

const lineHeight = 18;
/** The gutter numbers only as many lines as a screen can show. */
const gutterLines = 120;
/** A longer text would make the whole page slow. */
const maxShown = 2_000_000;
/** A pause in typing that ends a step of the history. */
const pauseMilliseconds = 1000;

export function TextPane() {
  useChanges(workspace);
  const { text: whole, format, fault, notes } = workspace.current;
  const tooLong = whole.length > maxShown;
  const text = tooLong ? "" : whole;
  const area = useRef<HTMLTextAreaElement>(null);
  const typing = useRef({ began: 0, last: -Infinity });
  const [scroll, setScroll] = useState(0);
  const lines = useMemo(() => text.split("\n").length, [text]);
  useLayoutEffect(() => replaceText(area.current, text), [text]);

  function type(typed: string, time: number) {
    const began = time - typing.current.last > pauseMilliseconds ? time : typing.current.began;
    typing.current = { began, last: time };
    workspace.type(typed, `typing ${began}`);
  }

  const first = Math.floor(scroll / lineHeight) + 1;
  const numbers = Array.from({ length: Math.min(gutterLines, lines - first + 1) }, (_, i) => first + i);
  return (
    <section class="panel text-pane">
      <h2>
        <label for="puzzle-text">Puzzle text</label> <span>{format}</span>
      </h2>
      <div class="text-box" style={{ "--line-height": `${lineHeight}px` }}>
        <div class="gutter" aria-hidden="true" style={{ top: `${-(scroll % lineHeight)}px` }}>
          {numbers.map((line) => (
            <div key={line} class={line === fault?.line ? "faulty" : undefined}>
              {line}
            </div>
          ))}
        </div>
        <textarea
          id="puzzle-text"
          ref={area}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          readOnly={tooLong}
          placeholder={tooLong ? "This text is too long to show. Download the puzzle to read it." : undefined}
          aria-invalid={fault !== undefined}
          aria-describedby="puzzle-fault"
          onInput={(event) => type(event.currentTarget.value, event.timeStamp)}
          onScroll={(event) => setScroll(event.currentTarget.scrollTop)}
        />
      </div>
      <div id="puzzle-fault">
        {fault && (
          <p class="fault">
            {fault.line ? (
              <button type="button" onClick={() => selectLine(area.current, fault.line ?? 1)}>
                Line {fault.line}
              </button>
            ) : (
              <b>Not ready:</b>
            )}{" "}
            {describe(fault)}
          </p>
        )}
        {fault?.remedy && <TextRemedy remedy={fault.remedy} />}
        {notes?.map((note) => (
          <p key={note} class="muted">
            {sentence(note)}
          </p>
        ))}
      </div>
    </section>
  );
}

/** Replaces only the part that differs, so that the caret and the scroll position stay. */
function replaceText(area: HTMLTextAreaElement | null, text: string) {
  if (!area || area.value === text) return;
  const old = area.value;
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const caret = document.activeElement === area ? "end" : "preserve";
  area.setRangeText(text.slice(head, text.length - tail), head, old.length - tail, caret);
}

function selectLine(area: HTMLTextAreaElement | null, line: number) {
  if (!area) return;
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  area.focus();
  area.scrollTop = line * lineHeight - area.clientHeight / 2;
}
