// What `spritescope serve` will and will not send.

import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { folderOf, png, zip } from "../support/files.js";
import { atlas, creature, CREATURE_SPRITE } from "../support/sprites.js";
import { run, startServing } from "./run.js";

const onPosix = { skip: process.platform === "win32" && "links to files need privileges" };

/** Sends the path exactly as it is written, which fetch would tidy. */
async function ask({ hostname, port }, path, options = {}) {
  const [response] = await once(request({ hostname, port, path, ...options }).end(), "response");
  return response;
}

async function status(url, path, options) {
  return (await ask(url, path, options)).resume().statusCode;
}

/** The paths in the first event of the stream of changes. */
async function offered(url) {
  let received = "";
  for await (const chunk of await ask(url, "/live/changes")) {
    if ((received += chunk).endsWith("\n\n")) break;
  }
  return JSON.parse(/^data: (.*)/m.exec(received)[1])
    .files.map(({ path }) => path)
    .sort();
}

const CREATURE = Object.keys(creature);

test("it serves the page and the mod's files on loopback", async (t) => {
  const { url } = await startServing(t, folderOf(creature)(), "creature");
  assert.equal(url.hostname, "127.0.0.1");
  assert.match(await text(await ask(url, "/")), /name="spritescope-live"/);
  assert.deepEqual(await offered(url), CREATURE);
  const response = await ask(url, "/live/files/creature/creature.sprite");
  assert.equal(response.headers["content-type"], "application/octet-stream");
  assert.equal(response.headers["cross-origin-resource-policy"], "same-origin");
  assert.equal(await text(response), CREATURE_SPRITE);
});

test("it answers only to this computer's names, and only reads", async (t) => {
  const { url } = await startServing(t, folderOf(creature)(), "creature");
  const as = (host, path = "/") => status(url, path, { headers: { host } });
  assert.equal(await as(`localhost:${url.port}`), 200);
  for (const host of ["example.test", `localhost.example.test:${url.port}`, "127.0.0.1.test"]) {
    assert.deepEqual([await as(host), await as(host, "/live/changes")], [403, 403]);
  }
  assert.equal(await status(url, "/live/files/creature/creature.sprite", { method: "PUT" }), 405);
});

test("nothing outside the folder is served, nor anything hidden or unrelated", async (t) => {
  const others = { "diary.txt": "x", "creature/.private/a.txt": "x", "creature/key.pem": "x" };
  const at = folderOf({ ...creature, ...others });
  const { url } = await startServing(t, at(), "creature");
  assert.deepEqual(await offered(url), CREATURE);
  for (const path of [
    "/live/files/diary.txt",
    "/live/files/creature/../diary.txt",
    "/live/files/creature/%2e%2e%2fdiary.txt",
    "/live/files/creature/..%5cdiary.txt",
    `/live/files/${encodeURI(at("diary.txt"))}`,
    "/live/files/creature/key.pem",
    "/../../package.json",
  ]) {
    assert.equal(await status(url, path), 404, path);
  }
  assert.equal(await status(url, "/live/files/%"), 400);
});

test("a link is followed only if it stays inside the folder", onPosix, async (t) => {
  const at = folderOf({ ...creature, "outside/diary.txt": "x" });
  symlinkSync("left-0.png", at("creature/same.png"));
  symlinkSync("../outside/diary.txt", at("creature/file.txt"));
  symlinkSync("../outside", at("creature/folder"));
  symlinkSync(".", at("creature/again"));
  const { url } = await startServing(t, at(), "creature");
  assert.deepEqual(await offered(url), [...CREATURE, "creature/same.png"]);
  rmSync(at("creature/left-1.png"));
  symlinkSync("../outside/diary.txt", at("creature/left-1.png"));
  assert.equal(await status(url, "/live/files/creature/left-1.png"), 404);
});

test("one sprite is served with the images that it uses beside it", async (t) => {
  const sprite = CREATURE_SPRITE.replace('"left-1.png"', '"../photo.png"');
  const others = { "creature/creature.sprite": sprite, "creature/a.txt": "", "photo.png": "" };
  const at = folderOf({ ...creature, ...others });
  const { url, stderr } = await startServing(t, at(), "creature/creature.sprite");
  assert.deepEqual(await offered(url), ["creature.sprite", "left-0.png", "left-1.png"]);
  assert.match(stderr(), /nothing there is served/);
});

test("a missing path or a port in use is an error that says so", async (t) => {
  const at = folderOf(creature);
  const { url } = await startServing(t, at());
  const failure = (...args) => {
    const { status, stderr } = run(at(), ["serve", ...args]);
    return `${status} ${stderr}`;
  };
  assert.match(failure("--port", url.port), /^1 .* cannot be used: address already in use\n$/);
  assert.match(failure("gone"), /^1 spritescope: gone: no such file/);
});

const SECRETS = {
  "credentials.json": '{"token": "x"}',
  "passwords.txt": "mail: x\n",
  "notes.png": "x",
};
const within = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
  );

test("a file is served for what it holds, not for its name", async (t) => {
  const files = { ...creature, ...within("creature", { ...SECRETS, "loose.png": png("R") }) };
  const assets = within("base", { ...SECRETS, ...atlas });
  const at = folderOf({
    ...files,
    ...assets,
    "c.zip": await zip({ ...creature, "passwords.txt": "x" }),
  });
  const { url } = await startServing(t, at(), "creature", "--assets", "base");
  const served = [
    "--assets 1/base/atlas.png",
    "--assets 1/base/atlas.xml",
    ...CREATURE,
    "creature/loose.png",
  ];
  assert.deepEqual(await offered(url), served);
  for (const name of Object.keys(SECRETS)) {
    assert.equal(await status(url, `/live/files/creature/${name}`), 404);
  }
  const zipped = await startServing(t, at(), "c.zip");
  assert.deepEqual(
    await offered(zipped.url),
    CREATURE.map((path) => `c.zip/${path}`),
  );
});

test("a link cannot pass a private file off as a sprite or its image", onPosix, async (t) => {
  const sprite = CREATURE_SPRITE.replace('"left-1.png"', '"used.png"');
  const at = folderOf({
    ...creature,
    ...within("creature", { ".env": "KEY=x", "creature.sprite": sprite, ...SECRETS }),
  });
  for (const name of ["env.txt", "env.sprite", "env.png", "used.png"])
    symlinkSync(".env", at(`creature/${name}`));
  symlinkSync("passwords.txt", at("creature/passwords.sprite"));
  assert.deepEqual(await offered((await startServing(t, at(), "creature")).url), CREATURE);
  const one = await startServing(t, at(), "creature/creature.sprite");
  assert.deepEqual(await offered(one.url), ["creature.sprite", "left-0.png", "left-1.png"]);
});

test("what a sprite uses is served as it comes, and a sprite stays while it is broken", async (t) => {
  const user = '(supertux-sprite (action (name "a") (images "s.surface" "bad.png")))';
  const surface = '(supertux-surface (diffuse-texture (file "atlas.png")))';
  const at = folderOf(
    within("m", {
      ...atlas,
      "broken.sprite": "(supertux",
      "a.sprite": user,
      "bad.png": "x",
      "other.surface": surface,
    }),
  );
  const { url } = await startServing(t, at(), "m");
  const first = ["m/a.sprite", "m/atlas.png", "m/atlas.xml", "m/bad.png", "m/broken.sprite"];
  assert.deepEqual(await offered(url), first);

  const changes = (await ask(url, "/live/changes")).setEncoding("utf8");
  t.after(() => changes.destroy());
  let received = "";
  changes.on("data", (chunk) => (received += chunk));
  writeFileSync(at("m/atlas.xml"), "half typed");
  writeFileSync(at("m/passwords.txt"), SECRETS["passwords.txt"]);
  writeFileSync(at("m/s.surface"), surface);
  while (!received.includes("s.surface")) await once(changes, "data");
  assert.deepEqual(await offered(url), [...first, "m/s.surface"]);
  assert.equal(await text(await ask(url, "/live/files/m/atlas.xml")), "half typed");
});

test("a file that marks a mod's engine is served without its content", async (t) => {
  const at = folderOf({ ...creature, "creature/pack.json": '{"token": "x"}' });
  const { url } = await startServing(t, at(), "creature");
  assert.deepEqual(await offered(url), [...CREATURE, "creature/pack.json"]);
  assert.equal(await text(await ask(url, "/live/files/creature/pack.json")), "");
});
