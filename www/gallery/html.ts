// A gallery's one page. It lists everything without a script, which then adds search and playing.

import { fileName, folderOf } from "../core/paths";
import { FOLDERS } from "./folders";
// As it is written, so that the page and the command line give the same file.
import style from "./gallery.css?raw";

/** Characters of animation names that one tile can be found by. */
const MOST_WORDS = 600;
const BY_NAME = new Intl.Collator("en", { numeric: true });
const SECTIONS = { character: "Characters", stage: "Stages", sprite: "Sprites" };

/** A character, a stage or a sprite. */
export interface Exhibit {
  kind: keyof typeof SECTIONS;
  /** Its path in the mod, usually without the extension. A link to it ends in this. */
  id: string;
  poster: string;
  animations: string[];
  /** What `<sprite-scope>` needs to play it. */
  attributes: Record<string, string>;
  isText: boolean;
}

/** Markup, in which every value is text unless it is markup itself. */
class Markup {
  constructor(readonly text: string) {}
}

type Value = string | number | false | undefined | Markup | Markup[];

function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  const write = (value: Value): string => {
    if (Array.isArray(value)) return value.map(write).join("\n");
    if (value instanceof Markup) return value.text;
    return String(value || "").replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);
  };
  return new Markup(String.raw({ raw: parts }, ...values.map(write)));
}

const icon = (path: string) =>
  markup`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;

export function indexPage(title: string, about: string | undefined, exhibits: Exhibit[]): string {
  const uses = new Map<string, number>();
  for (const it of exhibits)
    uses.set(it.kind + nameOf(it), (uses.get(it.kind + nameOf(it)) ?? 0) + 1);
  const sections = Object.entries(SECTIONS).flatMap(([kind, heading]) => {
    const own = exhibits.filter((it) => it.kind === kind);
    own.sort((a, b) => BY_NAME.compare(nameOf(a), nameOf(b)));
    const tiles = own.map((it) => tile(it, uses.get(kind + nameOf(it)) !== 1));
    if (own.length === 0) return [];
    return markup`<section class="${kind}s">
<h2>${heading} <span>${own.length}</span></h2>
<ul>
${tiles}
</ul>
</section>`;
  });
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Spritescope">
<meta name="description" content="${about || `The sprites of ${title}`}">
<title>${title}</title>
<link rel="icon" href="${exhibits[0]?.poster}">
<style>${new Markup(style)}</style>
<script defer src="${FOLDERS.player}/element-gallery.js"></script>
</head>
<body>
<header>
<div><h1>${title}</h1>${about && markup`<p>${about}</p>`}</div>
<input type="search" aria-label="Search" placeholder="Search names and animations">
</header>
<main>
${sections}
<p id="found" role="status"></p>
<noscript><p>Turn on JavaScript to play these sprites.</p></noscript>
</main>
<footer>Made with Spritescope</footer>
<dialog aria-labelledby="name">
<div class="head">
<h2 id="name"></h2>
<button type="button" id="close" aria-label="Close">${icon("M4 4l8 8M12 4l-8 8")}</button>
</div>
<div id="art"></div>
<p id="message" role="status"></p>
<div class="foot">
<button type="button" id="previous" aria-label="Previous">${icon("M10 4L6 8l4 4")}</button>
<button type="button" id="next" aria-label="Next">${icon("M6 4l4 4-4 4")}</button>
<select id="camera" aria-label="Camera" title="Whom the camera follows"></select>
<button type="button" id="copy">Copy link</button>
</div>
</dialog>
</body>
</html>
`.text;
}

/** Every Animate atlas is an Animation.json, and every Leather character a config.json. */
function pathOf({ id }: Exhibit): string {
  return (/^(animation|config)$/i.test(fileName(id)) && folderOf(id)) || id;
}

function nameOf(exhibit: Exhibit): string {
  return fileName(pathOf(exhibit));
}

function tile(exhibit: Exhibit, sharesName: boolean): Markup {
  const { id, poster, animations, attributes, isText } = exhibit;
  const count = animations.length;
  const detail = sharesName
    ? fileName(folderOf(pathOf(exhibit)))
    : count > 0 && `${count} animation${count === 1 ? "" : "s"}`;
  const link = `#${id.split("/").map(encodeURIComponent).join("/")}`;
  const words = animations.join(" ").slice(0, MOST_WORDS);
  return markup`<li><a href="${link}" data-id="${id}" data-words="${words}" data-play="${JSON.stringify(attributes)}">\
<span class="${isText ? "poster text" : "poster"}"><img src="${poster}" alt="" loading="lazy"></span>\
<b>${nameOf(exhibit)}</b>${detail && markup`<small>${detail}</small>`}</a></li>`;
}
