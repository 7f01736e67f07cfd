// The embedding guide's React component, rendered on a server and then hydrated.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { build } from "rolldown";
import { root } from "../../tools/build/run.js";
import { element, fired, useElement } from "../support/element.js";
import { folderOf } from "../support/files.js";
import { atlas } from "../support/sprites.js";

const open = useElement();

function Sprite({ onNames }) {
  const listen = (sprite) => {
    const tell = () => onNames(sprite.animations);
    if (sprite.loaded) tell();
    sprite.addEventListener("load", tell);
    return () => sprite.removeEventListener("load", tell);
  };
  const props = { ref: listen, src: "/atlas.xml", framePrefix: "idle0", loop: "false" };
  return createElement("sprite-scope", { ...props, autoplay: true });
}

test("it keeps its prefix, plays once and tells of its loading", async (t) => {
  const client = `import { createElement } from "react";
    import { hydrateRoot } from "react-dom/client";
    const onNames = (names) => (window.names = names);
    hydrateRoot(document.querySelector("#app"), createElement(${Sprite}, { onNames }));`;
  const { output } = await build({
    input: folderOf({ "client.js": client })("client.js"),
    resolve: { modules: [join(root, "node_modules")] },
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
    write: false,
  });
  const body = `<div id="app">${renderToString(createElement(Sprite))}</div>`;
  const page = await open(t, body, { ...atlas, "client.js": output[0].code });
  await fired(page, "ended");
  await page.addScriptTag({ url: "/client.js", type: "module" });
  const names = await (await page.waitForFunction(() => window.names)).jsonValue();
  assert.deepEqual(names, ["idle", "idle miss", "wink", "idle0*"]);
  assert.equal(await element(page).evaluate((it) => it.currentAnimation), "idle0*");
});
