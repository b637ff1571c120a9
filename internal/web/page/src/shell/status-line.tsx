import type { ComponentChildren } from "preact";
import { Loading } from "../static/signs";
import type { Verdict } from "../verdict";

const signs = { good: "✓", bad: "✕", open: "…" };

interface Props {
  readonly verdict: Verdict;
  /** It changes too often to be read aloud. */
  readonly timing: string;
  readonly running: boolean;
  /** How much is done, if that is known. */
  readonly share: number | undefined;
  readonly children?: ComponentChildren;
}

export function StatusLine({ verdict: { tone, headline, detail }, timing, running, share, children }: Props) {
  return (
    <div class={`status ${tone}`}>
      {tone !== "none" && <i aria-hidden="true">{signs[tone]}</i>}
      <p>
        <span role="status">
          <b>{headline}</b> {detail}
        </span>{" "}
        <span class="muted">{timing}</span> <Loading />
      </p>
      {children}
      {running && <progress key={!share} aria-label="Progress" {...(share ? { value: share } : {})} />}
    </div>
  );
}
