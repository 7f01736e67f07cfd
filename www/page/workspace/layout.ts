// What the page shows, whichever sprite is selected.

import type { Overlay } from "#wasm";
import { narrow } from "../media";
import { observable } from "./observable";

export type Tab = "Library" | "Details" | "Edit" | "Problems" | "Source" | "Sheet";

export interface Layout {
  tab: Tab;
  /** The part of a mod's overview that a narrow screen shows. */
  overviewTab: "Sprites" | "Problems" | "Library";
  showsSamples: boolean;
  showsHelp: boolean;
  /** Whether the viewport gives way to all the animations playing together. */
  showsGrid: boolean;
  /** The text in the library's search field. */
  search: string;
  /** Whether the library lists only the sprites with errors or warnings. */
  showsOnlyProblems: boolean;
  /** The groups of the library that were unfolded or folded by hand. */
  unfolded: ReadonlyMap<string, boolean>;
}

/** What is drawn behind and over a sprite. */
export interface Backdrop {
  /** "checker", or a CSS colour. */
  background: string;
  overlays: Overlay[];
}

export function createLayout() {
  return observable<Layout>({
    tab: narrow.peek() ? "Library" : "Details",
    overviewTab: "Sprites",
    showsSamples: false,
    showsHelp: false,
    showsGrid: false,
    search: "",
    showsOnlyProblems: false,
    unfolded: new Map(),
  });
}

/** Text is shown as its game's window shows it, so it has choices of its own. */
export function createBackdrops() {
  return {
    images: observable<Backdrop>({ background: "checker", overlays: ["origin", "hitbox", "foot"] }),
    text: observable<Backdrop>({ background: "#000000", overlays: [] }),
  };
}
