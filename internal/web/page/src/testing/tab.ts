import { keepSaved } from "../state/keeper";
import { Library } from "../state/library";
import { Runner } from "../state/runner";
import { statusOf } from "../state/status";
import { caughtUp, versionOf } from "../state/version";
import { newWork } from "../state/work";
import { Workspace } from "../state/workspace";
import { verdictOn } from "../verdict";

/** The state of one tab, with no page. */
export class Tab {
  workspace = new Workspace();
  runner = new Runner(this.workspace);
  private strokes = 0;

  constructor(readonly library = new Library()) {
    this.flush = keepSaved(this.workspace, library, () => this.runner.search !== undefined);
  }

  async example(title) {
    this.workspace.open(newWork(await caughtUp(versionOf({ format: "toml", text: `title = "${title}"` })), false));
    await this.library.keep(this.workspace.work);
  }

  async type(text) {
    this.workspace.type(text, `stroke ${this.strokes++}`);
    await this.workspace.settled();
  }

  async reopen(title) {
    const entry = (await this.library.list()).find((other) => other.title === title);
    this.workspace.open(await this.library.load(entry.id));
    await this.workspace.settled();
  }

  async titles() {
    return (await this.library.list()).map(({ title }) => title).sort();
  }

  /** Asks a question, to which the server gives these events. */
  async ask(server, question, ...events) {
    const [next, asked] = [server.nextSearch(), this.runner.ask(question)];
    const search = await next;
    events.forEach(search.say);
    search.end();
    await asked;
    return search.request;
  }

  get verdict() {
    const { tone, headline, detail } = verdictOn(statusOf(this.workspace, this.runner), "fit");
    return `${tone}: ${headline} ${detail}`.trim();
  }
}
