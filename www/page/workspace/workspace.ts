// All that the page has open: the files, their edits, and a model of each sprite.

import type { Overlay } from "#wasm";
import { batch, computed } from "@preact/signals";
import { closeAll, closeRoot, closeSprite } from "./closing";
import { Questions } from "./confirm";
import { EditedFiles } from "./edited-files";
import { Editor } from "./editor";
import { createBackdrops, createLayout } from "./layout";
import { Library } from "./library";
import { Opener } from "./opening";
import { Roots } from "./roots";
import { Saver } from "./saving";
import type { SourcePlace } from "./settings";
import type { OpenSprite } from "./sprite";
import { Status } from "./status";
import { Typing } from "./typing";
import { Viewport } from "./viewport";

export class Workspace {
  readonly status = new Status();
  readonly questions = new Questions();
  readonly layout = createLayout();
  readonly typing = new Typing();
  readonly roots = new Roots();
  readonly library = new Library(this.roots);
  readonly edits = new EditedFiles(this.roots);
  readonly viewport = new Viewport(this);
  readonly editor = new Editor(this);
  readonly opener = new Opener(this);
  readonly saver = new Saver(this);
  readonly #backdrops = createBackdrops();
  readonly #showsText = computed(() => !!this.library.selected?.summary.isText);

  /** The background and the overlays of the selected sprite's kind. */
  get backdrop() {
    return this.#backdrops[this.#showsText.value ? "text" : "images"];
  }

  toggleOverlay(overlay: Overlay): void {
    const { overlays } = this.backdrop;
    const others = overlays.filter((other) => other !== overlay);
    this.backdrop.set({ overlays: overlays.includes(overlay) ? others : [...others, overlay] });
  }

  /**
   * Gives the sprite once it shows, unless another was selected meanwhile. `owner` is the character
   * to list it under, if it is an atlas that several share.
   */
  select(path: string, owner?: string): Promise<OpenSprite | undefined> {
    this.typing.commit();
    return this.library.select(path, owner);
  }

  showOverview(root: string): void {
    this.typing.commit();
    batch(() => {
      this.library.showOverview(root);
      this.layout.set({ showsSamples: false });
      if (this.layout.overviewTab === "Library") this.layout.set({ overviewTab: "Sprites" });
    });
  }

  /** Shows an animation of the selected sprite. */
  selectAnimation(name: string | undefined): void {
    this.typing.commit();
    if (name === undefined) return;
    this.layout.set({ showsGrid: false });
    this.viewport.showAnimation(name);
  }

  /** Shows a line of one of the selected sprite's files. */
  goToSource({ path, line, column }: SourcePlace): void {
    batch(() => {
      this.library.selected?.settings.set({ sourcePlace: { path, line, column } });
      this.layout.set({ tab: "Source" });
    });
  }

  /** Closes one sprite or all, once the user has agreed to lose what is unsaved. */
  close(sprite?: OpenSprite): Promise<void> {
    this.typing.commit();
    return sprite ? closeSprite(this, sprite.path) : closeAll(this);
  }

  closeRoot(root: string): Promise<void> {
    return closeRoot(this, root);
  }

  /** Marks a root as the game's own files, which supply the others and are not listed. */
  setGame(root: string, isGame: boolean): Promise<void> {
    this.typing.commit();
    this.roots.setGame(root, isGame);
    return this.opener.relist();
  }

  /** Uses `found` in place of the missing file `wanted`. Undefined takes that back. */
  accept(wanted: string, found: string | undefined): Promise<void> {
    this.typing.commit();
    this.roots.accept(wanted, found);
    return this.opener.relist();
  }

  /** Whether leaving the page now would lose work. */
  wouldLoseWork(): boolean {
    this.typing.commit();
    return this.edits.unsaved.length > 0;
  }
}
