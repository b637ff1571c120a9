import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Library } from "../state/library";
import { Store, snapshotOf } from "../state/store";
import { newWork } from "../state/work";
import { blank, unseenIn, withAlbum, withFiles, without, withSettings } from "./album";
import type { Finished } from "./model";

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
