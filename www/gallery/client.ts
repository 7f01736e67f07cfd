// A gallery's script: search, and the sprite that the address names. It is not a module, so that
// it also runs from a disk, where it can at least say why nothing plays.

const ROLES = { opponent: "Opponent", girlfriend: "Girlfriend", player: "Player" };
const FROM_DISK =
  "Sprites play once this folder is on a web server, such as GitHub Pages or itch.io.";

function find<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page lacks ${selector}`);
  return found;
}

const player = new URL("element.js", (document.currentScript as HTMLScriptElement).src).href;
const tiles = [...document.querySelectorAll<HTMLAnchorElement>("a[data-id]")];
const search = find<HTMLInputElement>("input");
const dialog = find<HTMLDialogElement>("dialog");
const camera = find<HTMLSelectElement>("#camera");
const [art, message] = [find("#art"), find("#message")];
const { title } = document;
let shown: HTMLAnchorElement | undefined;
/** Whether a tile was clicked, so that going back leads to the list. */
let cameFromList = false;

function filter(): void {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { dataset, parentElement } of tiles) {
    const text = `${dataset.id} ${dataset.words}`.toLowerCase();
    if (parentElement) parentElement.hidden = !words.every((word) => text.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    const count = section.querySelectorAll("li:not([hidden])").length;
    section.hidden = count === 0;
    find("h2 span", section).textContent = String(count);
  }
  find("#found").textContent = listed().length > 0 ? "" : `Nothing matches "${search.value}".`;
}

function listed(): HTMLAnchorElement[] {
  return tiles.filter(({ parentElement }) => !parentElement?.hidden);
}

/** Shows what the address names, or else the list. */
function follow(): void {
  const last = shown;
  shown = tiles.find(({ hash }) => decoded(hash) === decoded(location.hash));
  if (shown === last) return;
  art.replaceChildren();
  message.textContent = "";
  document.title = title;
  if (shown) return show(shown);
  dialog.close();
  last?.focus();
}

function decoded(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}

function show(tile: HTMLAnchorElement): void {
  const name = find("b", tile).textContent;
  const own = JSON.parse(tile.dataset.play ?? "{}") as Record<string, string>;
  const [isStage, poster] = [!!tile.closest(".stages"), find<HTMLImageElement>("img", tile)];
  const sprite = document.createElement("sprite-scope");
  const attributes = { ...own, alt: name, poster: poster.src, autoplay: "", controls: "" };
  for (const [key, value] of Object.entries(attributes)) sprite.setAttribute(key, value);
  if (tile.closest(".characters")) repeatPoses(sprite);
  else sprite.toggleAttribute("loop", !isStage);
  const roles = Object.entries(ROLES).filter(([role]) => role in own);
  camera.replaceChildren(...roles.map(([role, label]) => new Option(label, role)));
  camera.hidden = roles.length < 2;
  if (roles[0]) sprite.setAttribute("camera", roles[0][0]);
  dialog.classList.toggle("wide", isStage);
  art.classList.toggle("text", !!tile.querySelector(".text"));
  // The poster shows until the element is defined.
  sprite.append(poster.cloneNode());
  art.append(sprite);
  find("#name").textContent = name;
  document.title = `${name} · ${title}`;
  if (!dialog.open) dialog.showModal();
  if (location.protocol === "file:") return void (message.textContent = FROM_DISK);
  message.textContent = "Loading…";
  for (const type of ["load", "error"]) {
    sprite.addEventListener(type, () => sprite.isConnected && (message.textContent = ""));
  }
  import(/* @vite-ignore */ player).catch(() => {
    message.textContent = "The player did not load. Check your connection, and reload the page.";
  });
}

/** A character's idle goes on by itself, and `loop` would keep a dancer on one step. */
function repeatPoses(sprite: HTMLElementTagNameMap["sprite-scope"]): void {
  let idle: string | null;
  sprite.addEventListener("load", () => (idle = sprite.currentAnimation));
  sprite.addEventListener("animationchange", () =>
    sprite.toggleAttribute("loop", sprite.animation !== idle),
  );
}

function move(by: number): void {
  const all = shown && listed().includes(shown) ? listed() : tiles;
  const next = shown && all.at((all.indexOf(shown) + by) % all.length);
  if (next) location.replace(next.href);
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    message.textContent = "The link was copied.";
  } catch {
    // A page without HTTPS, or inside another site's frame, may not use the clipboard.
    message.textContent = location.href;
    getSelection()?.selectAllChildren(message);
  }
}

search.addEventListener("input", filter);
addEventListener("hashchange", follow);
for (const tile of tiles) {
  tile.addEventListener(
    "click",
    (it) => (cameFromList = !(it.ctrlKey || it.metaKey || it.shiftKey)),
  );
}
dialog.addEventListener("close", () => {
  if (shown && cameFromList) history.back();
  else if (shown) history.replaceState(null, "", location.pathname + location.search);
  if (!cameFromList) follow();
  cameFromList = false;
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
camera.addEventListener("change", () =>
  art.firstElementChild?.setAttribute("camera", camera.value),
);
find("#close").addEventListener("click", () => dialog.close());
find("#previous").addEventListener("click", () => move(-1));
find("#next").addEventListener("click", () => move(1));
find("#copy").addEventListener("click", () => void copyLink());
filter();
follow();
