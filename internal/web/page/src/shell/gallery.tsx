import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import type { Draft } from "../model";
import { jobs } from "./jobs";
import { openExample } from "./opening";
import { attempt } from "./session";

/** A shelf of built-in puzzles for each job. */
export function Gallery() {
  const [examples, setExamples] = useState<readonly api.Example[]>([]);
  const [whole, setWhole] = useState(false);
  useEffect(() => attempt(async () => setExamples((await api.examples()).examples)), []);

  function choose(task: () => Draft | Promise<Draft>) {
    setWhole(false);
    attempt(() => openExample(task));
  }

  return (
    <nav class={whole ? "gallery whole" : "gallery"} aria-label="Gallery">
      {jobs.map(({ job, name, summary, noun, blank }, shelf) => (
        <section key={job} aria-label={name}>
          <header>
            <h2>
              {name} <span class="muted">{summary}</span>
            </h2>
            {shelf === 0 && (
              <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
                {whole ? "Show fewer" : "Show all"}
              </button>
            )}
            <button type="button" aria-label={`New ${noun}`} onClick={() => choose(() => ({ format: "toml", puzzle: blank }))}>
              + New
            </button>
          </header>
          <ul>
            {examples
              .filter((example) => example.job === job)
              .map(({ name, title, summary }) => (
                <li key={name}>
                  <button type="button" data-example={name} title={summary} onClick={() => choose(() => api.example(name))}>
                    <img src={api.thumbnail(name)} alt="" loading="lazy" />
                    <span>{title || name}</span>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
