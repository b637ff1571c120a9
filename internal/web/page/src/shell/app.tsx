import { useChanges } from "../state/observable";
import { Editor } from "./editor";
import { DropZone } from "./files";
import { Gallery } from "./gallery";
import { Header } from "./header";
import { Photographs } from "./photographs";
import { RunBar } from "./runbar";
import { notices, workspace } from "./session";
import { TextPane } from "./textpane";
import { Title } from "./title";
import "./shell.css";
import "./gallery.css";
import "./runbar.css";
import "./textpane.css";

export function App() {
  return (
    <>
      <Header />
      <Gallery />
      <NoticeBars />
      <Work />
      <DropZone />
    </>
  );
}

/** Photographs have no text, and a bar of their own. */
function Work() {
  useChanges(workspace);
  const { album } = workspace.current;
  return (
    <main class={album && "textless"}>
      <div class="work">
        <Title />
        {!album && <RunBar />}
        {album ? <Photographs /> : <Editor />}
      </div>
      {!album && <TextPane />}
    </main>
  );
}

function NoticeBars() {
  useChanges(notices);
  if (notices.shown.size === 0) return null;
  return (
    <div class="notices">
      {[...notices.shown].map(([topic, { text, failed, controls }]) => (
        <aside key={topic} class={failed ? "notice failed" : "notice"}>
          <p role="alert">{text}</p>
          {controls}
          <button type="button" onClick={() => notices.show(topic, undefined)}>
            Dismiss
          </button>
        </aside>
      ))}
    </div>
  );
}
