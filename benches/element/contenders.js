// The pages that the element's benchmarks compare, and the server that they are on.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { corpus, samples } from "../../tests/support/files.js";
import { serve } from "../../tests/support/server.js";
import { root } from "../../tools/build/run.js";

const characters = join(corpus ?? "", "sparrow/psych/images/characters");
export const hasCorpus = !!corpus && existsSync(characters);

/** Atlases by name, each with an animation. Without the corpus, the sample stands in. */
export const ATLASES = hasCorpus
  ? { bfPixel: "BF IDLE instance 1", BOYFRIEND: "BF idle dance", GF_assets: "GF Dancing Beat" }
  : { boombox: "idle" };
if (!hasCorpus) console.log("SPRITESCOPE_CORPUS is not set, so the sample atlas stands in.\n");

/** Reading a pixel makes the browser carry out the drawing, which it would otherwise put off. */
const DONE = `<script>
  function done(canvas) {
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    window.finished ??= performance.now();
  }
</script>`;

/** Each takes an atlas, an animation, and for a crowd how many to a row and their size. */
const PAGES = {
  floor: ({ atlas, animation }) => `<canvas></canvas><script type="module">
    const [text, sheet] = await Promise.all([
      fetch("/art/${atlas}.xml").then((it) => it.text()),
      fetch("/art/${atlas}.png").then((it) => it.blob()).then(createImageBitmap),
    ]);
    const frames = new DOMParser().parseFromString(text, "text/xml").querySelectorAll("SubTexture");
    const frame = [...frames].find((it) => it.getAttribute("name").startsWith("${animation}"));
    const [x, y, w, h] = ["x", "y", "width", "height"].map((key) => +frame.getAttribute(key));
    const canvas = Object.assign(document.querySelector("canvas"), { width: w, height: h });
    canvas.getContext("2d").drawImage(sheet, x, y, w, h, 0, 0, w, h);
    done(canvas);
  </script>`,

  element({ atlas, animation, row = 1, cell }) {
    const size = cell ? `width="${cell}" height="${cell}"` : "";
    const tag = `<sprite-scope src="/art/${atlas}.xml" animation="${animation}" ${size} autoplay
      onload="if (++loads === ${row * row}) done(this.shadowRoot.querySelector('canvas'))"></sprite-scope>`;
    return `<script>loads = 0</script><script type="module" src="/dist/element.js"></script>
      <div style="display:flex;flex-wrap:wrap;align-items:start">${tag.repeat(row * row)}</div>`;
  },

  phaser: ({ atlas, animation, row = 1, cell, renderer = "CANVAS" }) => `
    <script src="/phaser/phaser.min.js"></script><script>
    const cell = ${cell ?? 720};
    new Phaser.Game({
      type: Phaser.${renderer}, width: ${row} * cell, height: ${row} * cell,
      transparent: true, banner: false, audio: { noAudio: true },
      scene: {
        preload() { this.load.atlasXML("it", "/art/${atlas}.png", "/art/${atlas}.xml"); },
        create() {
          const names = this.textures.get("it").getFrameNames();
          const own = names.filter((it) => /^${animation} ?\\d+$/.test(it)).sort();
          const frames = own.map((frame) => ({ key: "it", frame }));
          this.anims.create({ key: "go", frames, frameRate: 24, repeat: -1 });
          for (let at = 0; at < ${row * row}; at++) {
            const [x, y] = [at % ${row}, Math.floor(at / ${row})].map((it) => (it + 0.5) * cell);
            const sprite = this.add.sprite(x, y, "it").play("go");
            if (${!!cell}) sprite.setScale(cell / Math.max(sprite.width, sprite.height));
          }
          this.game.events.once("postrender", () => done(this.game.canvas));
        },
      },
    });
  </script>`,
};

/** Starts the server. `visit` opens a contender in a browser profile of its own, cache empty. */
export async function arena(browser) {
  let html, requests;
  const mounts = {
    "/art/": hasCorpus ? characters : join(samples, "sparrow"),
    "/dist/": join(root, "dist"),
    "/phaser/": join(root, "node_modules/phaser/dist"),
  };
  const server = await serve(mounts, ({ url }, response) => {
    requests.push(url);
    return url === "/" && response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  return {
    close: () => server.close(),
    async visit(contender, options, prepare) {
      const head = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">';
      [html, requests] = [head + DONE + PAGES[contender](options), []];
      const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
      if (prepare) await page.addInitScript(prepare);
      await page.goto(`${server.origin}/`, { waitUntil: "commit" });
      const finished = await page.waitForFunction(() => window.finished, null, { polling: 250 });
      return { page, requests, milliseconds: await finished.jsonValue() };
    },
  };
}
