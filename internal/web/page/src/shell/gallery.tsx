import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { jobs, type Start } from "./jobs";
import { openExample } from "./opening";
import { attempt } from "./session";

/** A shelf of built-in puzzles for each job. */
export function Gallery() {
  const [examples, setExamples] = useState<readonly api.Example[]>([]);
  const [whole, setWhole] = useState(false);
  const [starting, setStarting] = useState<string>(); // the job whose shelf shows its ways to begin
  useEffect(() => attempt(async () => setExamples((await api.examples()).examples)), []);

  function choose(open: () => Promise<unknown>) {
    setWhole(false);
    setStarting(undefined);
    attempt(open);
  }

  return (
    <nav class={whole ? "gallery whole" : "gallery"} aria-label="Gallery">
      {jobs.map(({ job, name, summary, noun, starts }, shelf) => (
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
            <button
              type="button"
              aria-label={`New ${noun}`}
              aria-expanded={starts.length > 1 ? starting === job : undefined}
              onClick={() =>
                starts.length === 1 && starts[0] ? choose(starts[0].open) : setStarting(starting === job ? undefined : job)
              }
            >
              + New
            </button>
          </header>
          {starting === job && <Starts starts={starts} onChoose={choose} />}
          <ul hidden={starting === job}>
            {examples
              .filter((example) => example.job === job)
              .map(({ name, title, summary }) => (
                <li key={name}>
                  <button
                    type="button"
                    data-example={name}
                    title={summary}
                    onClick={() => choose(() => openExample(() => api.example(name)))}
                  >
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

function Starts({ starts, onChoose }: { starts: readonly Start[]; onChoose: (open: Start["open"]) => void }) {
  return (
    <div class="starts">
      {starts.map(({ label, summary, open }) => (
        <button key={label} type="button" onClick={() => onChoose(open)}>
          <b>{label}</b> <span class="muted">{summary}</span>
        </button>
      ))}
    </div>
  );
}
