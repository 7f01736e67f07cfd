// The element's shadow tree: the canvas, and the poster, message and controls around it.

import type { SpriteScopeAttributes } from "./attributes";
import { type Controlled, Controls } from "./controls";
import css from "./element.css?inline";
import { part } from "./parts";

/** What a <video> is before it has a size, and room enough for a message. */
const EMPTY_SIZE = [300, 150] as const;
const BAR_HEIGHT = 40;
/** The least room for the art above controls. */
const CONTROLLED_SIZE = [260, 96] as const;
/** A sprite may claim any size, and must not stretch the page by it. */
const LONGEST_SIDE = 4096;

/** A constructed sheet works only in the document that it was made for. */
const shared = new WeakMap<Document, CSSStyleSheet>();

export class View {
  readonly canvas = part("canvas", "canvas", { role: "img" });
  controls: Controls | undefined;
  /** The art's own size, once it is known. */
  size: readonly [number, number] | undefined;
  isText = false;
  /** Whether a frame has been drawn, so that the poster is done with. */
  drawn = false;
  readonly #host: SpriteScopeAttributes & Controlled;
  readonly #root: ShadowRoot;
  readonly #stage = part("div", "stage");
  // Constructed sheets need no CSP permission, and any rule of the page wins over them.
  #own: CSSStyleSheet | undefined;
  #rule = "";
  #poster: HTMLImageElement | undefined;
  #message: HTMLElement | undefined;

  constructor(host: SpriteScopeAttributes & Controlled) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.restyle();
    this.#stage.append(this.canvas);
    const layout = document.createElement("div");
    layout.className = "layout";
    layout.append(this.#stage);
    this.#root.append(layout);
  }

  /** Makes its styles, for the document that it is now in. */
  restyle(): void {
    const document = this.#host.ownerDocument;
    const Sheet = document.defaultView?.CSSStyleSheet;
    if (!Sheet) return;
    const sheet = shared.get(document) ?? new Sheet();
    if (!shared.has(document)) sheet.replaceSync(css);
    shared.set(document, sheet);
    (this.#own = new Sheet()).replaceSync(this.#rule);
    this.#root.adoptedStyleSheets = [sheet, this.#own];
  }

  /** Shows a message, or none. A `fatal` one stands in place of the picture. */
  tell(text?: string, fatal = false): void {
    this.#message?.remove();
    this.#stage.classList.toggle("failed", fatal);
    if (text === undefined) return;
    this.#message = part("div", "message", { role: "alert", title: text });
    this.#message.textContent = text;
    // It may scroll.
    if (fatal) this.#message.tabIndex = 0;
    this.#stage.append(this.#message);
  }

  /** Brings all but the picture into line with the attributes. */
  update(): void {
    const { background, controls, poster, alt, loading } = this.#host;
    const stage = this.#stage;
    stage.classList.toggle("text", this.isText);
    stage.classList.toggle("checker", background === "checker");
    // A value that is no colour is ignored, and would leave the last one.
    stage.style.backgroundColor = "";
    stage.style.backgroundColor = background;
    this.canvas.setAttribute("aria-label", alt || "Sprite");
    this.canvas.ariaHidden = String(this.#host.getAttribute("alt") === "");

    if (poster && !this.drawn) {
      this.#poster ??= part("img", "poster", { alt: "" });
      this.#poster.loading = loading === "lazy" ? "lazy" : "eager";
      if (this.#poster.getAttribute("src") !== poster) this.#poster.src = poster;
      if (!this.#poster.parentNode) this.canvas.after(this.#poster);
    } else {
      this.#poster?.remove();
    }
    if (controls && !this.controls) {
      stage.after((this.controls = new Controls(this.#host)).bar);
    } else if (!controls) {
      this.controls?.bar.remove();
      this.controls = undefined;
    }
    this.#resize();
  }

  /** Gives the host the natural size and ratio that an image has. */
  #resize(): void {
    const { width, height, controls } = this.#host;
    const [own, least] = [this.size ?? EMPTY_SIZE, controls ? CONTROLLED_SIZE : ([1, 1] as const)];
    const bar = controls ? BAR_HEIGHT : 0;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(...own));
    const [w, h] = [Math.max(own[0] * scale, least[0]), Math.max(own[1] * scale, least[1])];
    const across = width ?? (height ? (Math.max(height - bar, 1) * w) / h : w);
    const down = height ?? Math.min((across * h) / w, Math.max(across, LONGEST_SIDE)) + bar;
    const [x, y] = [across, down].map((side) => Math.max(1, Math.ceil(side - 1e-6)));
    // Without a least height, it would keep its own when it is made narrower.
    const lowest = Math.min(y ?? 0, bar * 1.5);
    const rule = `:host{contain-intrinsic-size:${x}px ${y}px;aspect-ratio:${x}/${y};min-height:${lowest}px}`;
    if (rule !== this.#rule) this.#own?.replaceSync(rule);
    this.#rule = rule;
  }
}
