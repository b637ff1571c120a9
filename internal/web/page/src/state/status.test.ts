import assert from "node:assert/strict";
import { test } from "node:test";
import { freshWorld, until } from "../testing/fakes";
import { Tab } from "../testing/tab";
import { progressInWords } from "../verdict";

const layout = (piece) => [{ piece, cells: [[0, 0]] }];
const solved = { status: "solved", placements: layout("A") };
const feasible = (value, bound) => ({ status: "feasible", value, bound, placements: layout(String(value)) });

async function openTab() {
  const [server, tab] = [freshWorld(), new Tab()];
  await tab.example("A");
  return [server, tab];
}

for (const ending of ["break", "end"]) {
  test(`a best fit whose stream has a sudden ${ending} is the best so far`, async () => {
    const [server, tab] = await openTab();
    const [next, asked] = [server.nextSearch(), tab.runner.ask("best fit")];
    const search = await next;
    assert.match(search.request.text, /goal = "best"/);
    search.say({ best: feasible(10, 12) });
    await until(tab.workspace, () => tab.workspace.current.result);
    search[ending]();
    await asked;
    assert.match(tab.verdict, /^open: Best so far\. Score 10, bound 12.* The server went away/);
  });
}

test("a search whose lines all arrive together is timed from when it was asked", async (t) => {
  const [server, tab] = await openTab();
  const clock = t.mock.method(performance, "now", () => 1000);
  const [next, asked] = [server.nextSearch(), tab.runner.ask("solve")];
  const search = await next;
  clock.mock.mockImplementation(() => 1250);
  search.say({ search: "1" });
  search.say({ answer: solved });
  search.end();
  await asked;
  assert.equal(tab.workspace.current.result.latest.seconds, 0.25);
});

test("a count that fails says so, and what was known before", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "solve", { answer: { status: "impossible", reason: "it is too small" } });
  server.up = false;
  await tab.runner.ask("count");
  assert.match(tab.verdict, /^bad: Not counted\. The server went away.* From before: Impossible\. It is too small\.$/);
});

test("an edit that the server never saw is not checked, until it is back", async () => {
  const [server, tab] = await openTab();
  server.up = false;
  await assert.rejects(tab.type("# edited"));
  assert.match(tab.verdict, /^bad: Not checked\. The server went away/);
  server.up = true;
  await tab.ask(server, "solve", { answer: solved });
  assert.equal(tab.verdict, "good: Solved.");
});

test("an edit drops the answer, Undo brings it back, and a new title keeps it", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "solve", { answer: solved });
  tab.workspace.draw({ job: "pack" });
  assert.match(tab.verdict, /^none/);
  tab.workspace.undo();
  tab.workspace.rename("B");
  assert.deepEqual([tab.verdict, (await tab.workspace.settled()).text], ["good: Solved.", 'title = "B"']);
});

test("a layout that is kept through an edit claims nothing", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "solve", { answer: solved });
  tab.workspace.draw({ job: "match" }, { keepLayout: true });
  assert.deepEqual(tab.workspace.current.result.drawn.answer, solved);
  assert.match(tab.verdict, /^open: Changed/);
  await tab.ask(server, "solve", { answer: { status: "stopped" } });
  assert.equal(tab.verdict, "open: Stopped. A solution may still exist.");
});

test("a stopped count shows a total that it has finished", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "count", { answer: { status: "stopped", total: "1200", found: "1200" } });
  assert.equal(tab.verdict, "open: 1,200 solutions. The distinct count is unfinished.");
});

test("a search that an edit ends gives the new version nothing", async () => {
  const [server, tab] = await openTab();
  const [next, asked] = [server.nextSearch(), tab.runner.ask("solve")];
  (await next).say({ answer: solved });
  await tab.type("# edited");
  await asked;
  assert.deepEqual([tab.workspace.current.result, tab.runner.failure], [undefined, undefined]);
});

test("a shorter search does not replace a better layout, whichever way is better", async () => {
  for (const [better, worse] of [
    [feasible(11, 12), feasible(10, 12)],
    [feasible(20, 18), feasible(21, 18)],
    [solved, { status: "stopped" }],
  ]) {
    for (const answers of [
      [better, worse],
      [worse, better],
    ]) {
      const [server, tab] = await openTab();
      for (const answer of answers) await tab.ask(server, "solve", { answer });
      assert.deepEqual(tab.workspace.current.result.drawn.answer, better);
    }
  }
});

test("a count leaves the layout on the board", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "solve", { answer: solved });
  await tab.ask(server, "count", { answer: { status: "counted", total: "1200" } });
  assert.deepEqual([tab.verdict, tab.workspace.current.result.drawn.answer], ["good: 1,200 solutions.", solved]);
});

test("a board that the user has finished is complete, and a text with a fault is not ready", async () => {
  const [, tab] = await openTab();
  await tab.type("# complete");
  assert.match(tab.verdict, /^good: Complete/);
  await tab.type("oops");
  await tab.runner.ask("solve");
  assert.match(tab.verdict, /^open: Not ready\. There is no key/);
});

test("only a count tells its share, and never as all", () => {
  const progress = { seconds: 2, nodes: 1, share: 1 };
  assert.equal(progressInWords("solve", progress, "fit"), "2.0 s");
  assert.match(progressInWords("apart", { ...progress, found: "2" }, "fit"), /^2 assemblies/);
  assert.equal(progressInWords("count", progress, "fit"), "about 99% searched · 2.0 s");
});

test("an optimum keeps the reason that limits its claim", async () => {
  const [server, tab] = await openTab();
  await tab.ask(server, "solve", { answer: { ...feasible(9, 9), status: "optimal", reason: "that is for these colours" } });
  assert.match(tab.verdict, /nothing is better\. That is for these colours\.$/);
});
