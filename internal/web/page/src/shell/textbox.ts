import { fetched } from "../on-demand";
import type { CodeEditor, Marks } from "./code-editor";
import { attempt } from "./session";

/**
 * A field for a puzzle's text. Like a text area it has a value, and fires "change", but at every key.
 *
 * Its editor is large, so it comes after the first screen. It lives in a shadow tree, where its styles need
 * no exception from the content security policy.
 */
export class TextBox extends HTMLElement {
  private readonly root = this.attachShadow({ mode: "open", delegatesFocus: true });
  private text = "";
  private marks: Marks = { format: "toml", invalid: false };
  private editor: CodeEditor | undefined;

  connectedCallback() {
    attempt(async () => {
      const { CodeEditor } = await fetched(import("./code-editor"));
      if (!this.isConnected || this.editor) return;
      this.editor = new CodeEditor(this.root, this.text, (typed) => {
        this.text = typed;
        this.dispatchEvent(new Event("change"));
      });
      this.editor.mark(this.marks);
    });
  }

  disconnectedCallback() {
    this.editor?.destroy();
    this.editor = undefined;
  }

  get value(): string {
    return this.text;
  }

  set value(text: string) {
    if (text !== this.text) this.editor?.replace(text);
    this.text = text;
  }

  mark(marks: Marks) {
    this.marks = marks;
    this.editor?.mark(marks);
  }

  selectLine(line: number) {
    this.editor?.selectLine(line);
  }
}

customElements.define("text-box", TextBox);
