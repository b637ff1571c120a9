import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { describe } from "../faults";
import { useChanges } from "../state/observable";
import { sentence } from "../wording";
import { TextRemedy } from "./remedies";
import { workspace } from "./session";
import { TextBox } from "./textbox";

/** A pause in typing that ends a step of the history. */
const pauseMilliseconds = 1000;

export function TextPane() {
  useChanges(workspace);
  const { text, format, fault, notes } = workspace.current;
  const holder = useRef<HTMLDivElement>(null);
  const box = useMemo(() => Object.assign(new TextBox(), { id: "puzzle-text" }), []);
  const typing = useRef({ began: 0, last: -Infinity });
  useLayoutEffect(() => {
    box.addEventListener("change", (event) => type(box.value, event.timeStamp));
    holder.current?.append(box);
  }, []);
  useLayoutEffect(() => {
    box.value = text;
  }, [text]);
  useLayoutEffect(() => box.mark({ format, invalid: fault !== undefined, faultyLine: fault?.line }), [format, fault]);

  function type(typed: string, time: number) {
    const began = time - typing.current.last > pauseMilliseconds ? time : typing.current.began;
    typing.current = { began, last: time };
    workspace.type(typed, `typing ${began}`);
  }

  return (
    <section class="panel text-pane">
      <h2>
        <span>Puzzle text</span> <span>{format}</span>
      </h2>
      <div class="text-holder" ref={holder} />
      <div id="puzzle-fault">
        {fault && (
          <p class="fault">
            {fault.line ? (
              <button type="button" onClick={() => box.selectLine(fault.line ?? 1)}>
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
