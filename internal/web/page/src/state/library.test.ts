import assert from "node:assert/strict";
import { test } from "node:test";
import { freshWorld } from "../testing/fakes";
import { Tab } from "../testing/tab";
import { Library } from "./library";
import { Store } from "./store";
import { titleOf } from "./version";
import { newWork } from "./work";

const solved = { answer: { status: "solved", placements: [{ piece: "A", cells: [[0, 0]] }] } };

test("an edited puzzle outlasts any number of examples and edits to others", async () => {
  freshWorld();
  const tab = new Tab();
  await tab.type('title = "A"');
  for (let n = 0; n < 30; n++) await tab.example(`Example ${n}`);
  for (let n = 0; n < 30; n++) await tab.type(`title = "B" # ${n}`);
  assert.deepEqual(await tab.titles(), ["A", "B"]);
  assert.equal((await new Store().entries()).length, 2, "the examples are dropped");
  const later = new Tab();
  await later.reopen("A");
  assert.equal(later.workspace.current.text, 'title = "A"');
});

test("a puzzle comes back with its answer, its file and its earlier steps", async () => {
  const server = freshWorld();
  const tab = new Tab();
  await tab.example("A");
  tab.workspace.draw({ job: "cover", title: "A" }, { upload: { file: new File(["map"], "a.tmx"), options: { layer: "Walls" } } });
  await tab.ask(server, "solve", solved);
  await tab.type('title = "A" # edited');
  await tab.titles();

  const later = new Tab();
  await later.reopen("A");
  assert.equal(later.workspace.current.result, undefined);
  later.workspace.undo();
  const { result, upload } = await later.workspace.settled();
  assert.deepEqual(result.drawn.answer, solved.answer);
  assert.deepEqual([await upload.file.text(), upload.options], ["map", { layer: "Walls" }]);
  assert.equal(later.verdict, "good: Solved.");
});

test("a puzzle is not found by a text that its drawing has left behind", async () => {
  freshWorld();
  const tab = new Tab();
  await tab.type('title = "A"');
  assert.ok(await tab.library.find('title = "A"'));
  tab.workspace.draw({ job: "pack", title: "Drawn" });
  assert.equal(await tab.library.find('title = "A"'), undefined);
});

test("two tabs that change one puzzle both keep their work", async () => {
  freshWorld();
  const [first, second] = [new Tab(), new Tab()];
  await first.type('title = "A"');
  await first.titles();
  await second.reopen("A");
  for (const [tab, title] of [
    [second, "Second 1"],
    [first, "First 1"],
    [second, "Second 2"],
    [first, "First 2"],
  ]) {
    await tab.type(`title = "${title}"`);
    await tab.titles();
  }
  assert.deepEqual(await first.titles(), ["First 2", "Second 2"]);
  assert.deepEqual([first.library.copies.size, second.library.copies.size], [1, 0]);
});

test("a tab that only looks at a puzzle, or solves it, makes no copy", async () => {
  const server = freshWorld();
  const [first, second] = [new Tab(), new Tab()];
  await first.type('title = "A"');
  const before = await first.library.list();
  await second.reopen("A");
  assert.deepEqual(await second.library.list(), before);
  await second.ask(server, "solve", solved);
  await second.titles();
  await first.type('title = "B"');
  assert.deepEqual(await first.titles(), ["B"]);
});

test("what a full store refuses lasts in the tab, and is stored once there is room", async () => {
  freshWorld();
  const store = new Store();
  store.save = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
  const tab = new Tab(new Library(store));
  await tab.type('title = "A"');
  await tab.example("Example");
  assert.deepEqual([await tab.titles(), tab.library.failure, await new Tab().titles()], [["A"], "full", []]);
  delete store.save;
  await tab.example("Another");
  assert.deepEqual([tab.library.failure, await new Tab().titles()], [undefined, ["A"]]);
});

test("an edit that a closing page could not wait for is there at the next start", async () => {
  freshWorld();
  const store = new Store();
  const tab = new Tab(new Library(store));
  await tab.type('title = "A"');
  await tab.titles();
  store.save = () => new Promise(() => {});
  await tab.type('title = "B"');
  assert.ok(tab.library.rescue());

  const later = new Tab();
  await later.library.recover();
  assert.deepEqual([await later.titles(), Object.keys(localStorage)], [["B"], []]);
});

test("a puzzle keeps its file's name when a closing page could not store the file", async () => {
  freshWorld();
  const store = new Store();
  store.save = () => new Promise(() => {});
  const tab = new Tab(new Library(store));
  const upload = { file: new File(["##"], "large.txt") };
  tab.library.keep(newWork({ text: "board = '##'", format: "toml", edited: "text", behind: false, upload }, true));
  assert.ok(tab.library.rescue());

  const later = new Tab();
  await later.library.recover();
  await later.reopen("large.txt");
  assert.equal(titleOf(later.workspace.current), "large.txt");
});

const released = JSON.stringify([
  { text: 'title = "Old"', format: "toml", opening: 1, behind: "drawing" },
  { text: 'title = "Old" # edited', format: "toml", opening: 1, behind: "drawing" },
  { text: "oops", format: "toml", opening: 2, behind: "drawing", puzzle: { job: "pack", title: "Faulty" }, facts: {} },
  { text: "stale", format: "toml", opening: 3, behind: "text", puzzle: { job: "pack", title: "Drawn" } },
]);

test("the first release's store is carried over, each puzzle with its steps", async () => {
  freshWorld();
  localStorage.setItem("inlay.work.1", released);
  const tab = new Tab();
  await tab.library.recover();
  assert.deepEqual([await tab.titles(), Object.keys(localStorage)], [["Drawn", "Faulty", "Old"], []]);
  assert.equal((await tab.library.list())[0].title, "Drawn", "the one that was open is the latest");
  await tab.reopen("Old");
  tab.workspace.undo();
  assert.equal(tab.workspace.current.text, 'title = "Old"');
  await tab.reopen("Faulty");
  assert.deepEqual([tab.workspace.current.text, tab.workspace.current.puzzle.title], ["oops", "Faulty"]);
  await tab.reopen("Drawn");
  assert.match(tab.workspace.current.text, /Drawn/);
});

test("the first release's store stays until the database has taken it", async () => {
  freshWorld();
  localStorage.setItem("inlay.work.1", released);
  const store = new Store();
  store.save = () => Promise.reject(new Error("blocked"));
  const tab = new Tab(new Library(store));
  await tab.library.recover();
  assert.deepEqual([await tab.titles(), localStorage["inlay.work.1"]], [["Drawn", "Faulty", "Old"], released]);
});
