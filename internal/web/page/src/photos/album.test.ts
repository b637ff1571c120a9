import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Library } from "../state/library";
import { Store, snapshotOf } from "../state/store";
import { newWork } from "../state/work";
import { blank, lookedAt, unseenIn, withAlbum, withFiles, without, withSettings } from "./album";
import type { Findings, Finished } from "./model";

const picture = (name: string, content = name) => new File([content], name);
const names = ({ album }: typeof blank) => album.photos.map(({ name }) => name);
const storedFiles = async () => (await openDB("inlay")).count("files");

test("every photograph gets a name of its own, which a form carries", () => {
  const files = ["image.jpg", "IMAGE.jpg", "image.jpg", 'a"b/c.png', ".."].map((name) => picture(name));
  assert.deepEqual(names(withFiles(blank, files)), ["image.jpg", "IMAGE-2.jpg", "image-3.jpg", "a_b_c.png", "picture"]);
});

test("a photograph that is retaken keeps its place, and its old file goes", () => {
  const before = withFiles(blank, [picture("a"), picture("b")]);
  const after = withFiles(before, [picture("c")], before.album.photos[0]);
  assert.deepEqual(names(after), ["c", "b"]);
  assert.equal(Object.keys(after.attachments ?? {}).length, 2);
});

test("only another size of tile has the pictures looked at again", () => {
  const added = withFiles(blank, [picture("a")]);
  const seen = { ...added, album: { ...added.album, photos: added.album.photos.map((photo) => ({ ...photo, fault: "no" })) } };
  assert.equal(unseenIn(withSettings(seen, { size: "3x2" })).length, 0);
  assert.equal(unseenIn(withSettings(seen, { tile: "28" })).length, 1);
});

test("the finished picture outlasts only the removal of a file that was left out", () => {
  const added = withFiles(blank, [picture("a"), picture("b")]);
  const photos = added.album.photos.map((photo, i) => (i === 0 ? { ...photo, fault: "no" } : photo));
  const finished = {} as Finished;
  const version = withAlbum(added, { settings: {}, photos, finished });
  assert.deepEqual(
    photos.map((photo) => without(version, photo).album.finished),
    [finished, undefined],
  );
});

test("a photograph that turns out to be lost takes its pieces and the picture with it", () => {
  const photo = { name: "a", bytes: 1, original: "key", findings: {} as Findings };
  const album = lookedAt({ settings: {}, photos: [photo], finished: {} as Finished }, photo, { fault: "lost" });
  assert.deepEqual([album.finished, album.photos[0]?.findings, album.photos[0]?.fault], [undefined, undefined, "lost"]);
});

test("a page may not close in silence on photographs that a full store refused", async () => {
  Object.assign(globalThis, { localStorage: { setItem() {} } });
  const library = new Library(Object.assign(new Store(), { save: () => Promise.reject(new Error("full")) }));
  await library.keep(newWork(blank, true));
  assert.equal(library.rescue(), true);
  await library.keep(newWork(withFiles(blank, [picture("a")]), true));
  assert.equal(library.rescue(), false);
});

test("attachments are stored once, for as long as a stored step has them", async () => {
  const library = new Library();
  const first = withFiles(blank, [picture("a", "old")]);
  const second = withFiles(first, [picture("a", "new")], first.album.photos[0]);
  const work = newWork(second, true, [first]);
  await library.keep(work);
  await new Store().save(JSON.parse(JSON.stringify(snapshotOf(work)))); // as from a page that closed
  const loaded = await library.load(work.id);
  const contents = [loaded?.past[0], loaded?.current].flatMap((version) => Object.values(version?.attachments ?? {}));
  assert.deepEqual(await Promise.all(contents.map((content) => content.text())), ["old", "new"]);

  await library.keep({ ...work, past: [], edits: 1 });
  assert.equal(await storedFiles(), 1);
  await library.remove(work.id);
  assert.equal(await storedFiles(), 0);
});
