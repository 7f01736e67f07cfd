// Makes edits to sprites, and shows their results.

import type { Blank, Edit, Edited, FormatEdit, Subject, Typed } from "#wasm";
import { computed } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fixed } from "../../core/fixing";
import { fileName } from "../../core/paths";
import { placeBeside } from "../handles";
import { capitalised } from "../words";
import type { Direction } from "./edited-files";
import { fixEdit } from "./findings";
import type { Version } from "./read";
import type { EditTarget, OpenSprite } from "./sprite";
import { inBackground, noteTrap } from "./traps";
import type { Workspace } from "./workspace";

/** Milliseconds of rest that end a run of typing or nudging, and so a step of the history. */
const PAUSE = 700;
/** A reading that takes longer than this many milliseconds waits for a rest in the typing. */
const SLOW_READ = 80;

export interface How {
  /** Edits with the same gesture are undone together. */
  gesture?: unknown;
  /** Moves the camera so that the art stays still, and the guides move over it. */
  holdsArt?: boolean;
  /** The loss of art or text that the user has agreed to. */
  agreed?: string;
}

export class Editor {
  readonly #workspace: Workspace;
  readonly #animation = computed(() => this.target?.animation);
  /** Only a text sprite's form depends on the frame, and others are slow to make so often. */
  readonly #formFrame = computed(() =>
    this.target?.sprite.summary.isText ? this.target.frame : 0,
  );
  readonly #form = computed(() => {
    const { selected: sprite, project } = this.#workspace.library;
    if (!sprite?.handle) return "";
    if (sprite.breakage) return "fix the text first, in Problems or Source";
    const target = { sprite, animation: this.#animation.value, frame: this.#formFrame.value };
    return project.files.form(subjectOf(target));
  });
  #run = { kind: "", at: 0 };
  #readTime = 0;
  #readTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Where an edit would go now: the target that is held, or else what the viewport shows. */
  get target(): EditTarget | undefined {
    const { library, viewport } = this.#workspace;
    const sprite = library.selected;
    if (!sprite || sprite.heldTarget) return sprite?.heldTarget;
    return { sprite, animation: viewport.animationName, frame: viewport.state.frame };
  }

  /** The target's animation. */
  get animation() {
    const sprite = this.#workspace.library.selected;
    return sprite?.summary.animations[sprite.indexOf(this.#animation.value) ?? -1];
  }

  /** The values for the target's controls, or why it has none. */
  get form() {
    return this.#form.value;
  }

  /**
   * Begins a gesture or typing. The target and its form stay as they are until `release` is
   * called, whatever plays meanwhile.
   */
  hold(): { target: EditTarget | undefined; release: () => void } {
    this.#workspace.typing.commit();
    this.holdPose();
    const target = this.target && { ...this.target };
    target?.sprite.holdTarget(target);
    const release = () => {
      if (target?.sprite.heldTarget === target) target?.sprite.holdTarget(undefined);
    };
    return { target, release };
  }

  /** Ends a play-test or a dance on the pose that shows, and pauses if its frame is edited. */
  holdPose(): void {
    const { library, viewport } = this.#workspace;
    const { animation, frame, playing } = viewport.state;
    const sprite = library.selected;
    if (sprite?.showsStage) return;
    if (sprite?.summary.sings) viewport.control((player) => player.select(animation));
    if (playing && sprite?.settings.nudges === "frame") viewport.goToFrame(frame);
  }

  /** Undoes the edits of a gesture that turned out to be something else. */
  takeBack(gesture: object): void {
    const path = this.#workspace.edits.takeBack(gesture);
    if (path !== undefined) inBackground(this.#workspace.library.refresh(path));
  }

  /**
   * Makes an edit, and gives what came of it, or nothing if it was refused. One that would delete
   * art or text also gives nothing: it is made later, if the user agrees.
   */
  edit(target: EditTarget | undefined, request: FormatEdit, how: How = {}): Edited | undefined {
    const { library, viewport } = this.#workspace;
    if (target && this.#isBehind(target.sprite)) return undefined;
    const outcome = target && this.#attempt(target, { format: request }, how);
    if (!outcome) return undefined;
    if (isLoss(outcome, how)) {
      inBackground(this.#askFirst(target, request, { ...how, agreed: outcome.loss ?? "" }));
      return undefined;
    }
    const [x, y] = outcome.moved;
    const scale = how.holdsArt ? -viewport.state.zoom : 0;
    // Even a pan of nothing stops the camera from following the art, which would hide the move.
    if ((x !== 0 || y !== 0) && !target.sprite.game)
      viewport.control((player) => player.pan(x * scale, y * scale));
    const show = () => {
      if (library.selected !== target.sprite) return;
      if (outcome.animation !== null) viewport.showAnimation(outcome.animation);
      if (outcome.frame !== null) viewport.goToFrame(outcome.frame);
    };
    inBackground(library.refresh(outcome.path).then(show));
    return outcome;
  }

  /** The frames that a prefix would give a character. The caller frees the handle. */
  matches(sprite: OpenSprite, prefix: string): Version {
    const handle = this.#workspace.library.project.files.matches(subjectOf(whole(sprite)), prefix);
    return { path: "", handle, summary: handle.summary() };
  }

  /** Applies typing to one of a sprite's files, and says whether it was taken. */
  type(sprite: OpenSprite, path: string, changes: Typed[]): boolean {
    const how = { gesture: this.run("typing") };
    if (!this.#attempt(whole(sprite), { type: { path, changes } }, how)) return false;
    const { library } = this.#workspace;
    const read = async () => {
      const start = performance.now();
      this.#readTimer = undefined;
      await library.refresh(path, { keepsLastGood: true });
      this.#readTime = performance.now() - start;
    };
    clearTimeout(this.#readTimer);
    if (this.#readTime < SLOW_READ) inBackground(read());
    else this.#readTimer = setTimeout(() => inBackground(read()), Math.min(PAUSE, this.#readTime));
    return true;
  }

  /** Makes the fix of the problem with this index, or one of its choices. */
  fix(sprite: OpenSprite, index: number, choice?: number): void {
    if (this.#isBehind(sprite)) return;
    const outcome = this.#attempt(whole(sprite), fixEdit(index, choice));
    if (outcome) inBackground(this.#workspace.library.refresh(outcome.path));
  }

  /** Makes every certain fix. */
  async fixAll(sprite: OpenSprite): Promise<void> {
    const { edits, library, typing } = this.#workspace;
    const { project } = library;
    typing.commit();
    const { files } = await fixed(project, () => project.files.fixed(sprite.path, sprite.options));
    if (!sprite.handle) return;
    for (const { path, after } of files) edits.change(path, after);
    for (const { path } of files) await library.refresh(path);
  }

  /** Undoes or redoes, on the sprite that the step belongs to. Typing in a field is undone alone. */
  step(direction: Direction): void {
    const { edits, library, typing } = this.#workspace;
    if (direction === "undo" && typing.cancel()) return;
    typing.commit();
    const path = edits.step(direction);
    if (path === undefined) return;
    const show = async () => {
      const owner = library.overview === undefined ? library.userOf(path) : undefined;
      const stays = owner === library.selected?.path || library.selected?.stage?.casts(path);
      if (owner !== undefined && !stays) await library.select(owner);
      library.selected?.setRemark("");
      // A file that is back to how it was opened is shown as it is, broken or not.
      await library.refresh(path, { keepsLastGood: edits.changed.some(([it]) => it === path) });
    };
    inBackground(show());
  }

  /** Starts a sprite at `path`, to be saved beside `sibling`. Throws the reason if it cannot. */
  async create(path: string, blank: Blank, sibling?: string): Promise<void> {
    const { edits, layout, library } = this.#workspace;
    const { store, files } = library.project;
    if (await store.find(path)) throw new Error(`${fileName(path)} is already open`);
    edits.create(path, new TextEncoder().encode(files.start(path, blank)));
    placeBeside(path, fileName(path), sibling);
    await library.catchUp();
    await this.#workspace.select(path);
    layout.set({ tab: "Edit", showsSamples: false });
  }

  /** A gesture that stays the same while edits of one kind follow each other closely. */
  run(kind: string): object {
    const now = performance.now();
    if (kind !== this.#run.kind || now - this.#run.at > PAUSE) this.#run = { kind, at: now };
    this.#run.at = now;
    return this.#run;
  }

  /** Animations and problems are passed by their index, which typing may have changed. */
  #isBehind(sprite: OpenSprite): boolean {
    if (this.#readTimer === undefined) return false;
    sprite.setRemark("What you typed is still being read. Try again.");
    return true;
  }

  async #askFirst(target: EditTarget, request: FormatEdit, how: How): Promise<void> {
    const answer = await this.#workspace.questions.ask({
      title: `Delete part of ${fileName(target.sprite.path)}?`,
      text: `${capitalised(how.agreed ?? "")}.`,
      answers: ["Cancel", "Delete it"],
    });
    if (answer === "Delete it") this.edit(target, request, how);
  }

  #attempt(target: EditTarget, request: Edit, how: How = {}): Edited | undefined {
    const { edits, library, typing } = this.#workspace;
    const { sprite, animation } = target;
    typing.commit();
    if (!sprite.handle) return undefined;
    try {
      if (animation !== undefined && sprite.indexOf(animation) === undefined) {
        throw new Error(`there is no longer an animation "${animation}"`);
      }
      const [bytes, outcome, ...others] = library.project.files.edited(subjectOf(target), request);
      sprite.setRemark("");
      const gesture = how.gesture ?? {};
      for (const [path, own] of isLoss(outcome, how)
        ? []
        : [[outcome.path, bytes] as const, ...others]) {
        edits.change(path, own, gesture);
      }
      return outcome;
    } catch (error) {
      if (!noteTrap(error)) sprite.setRemark(`${capitalised(reasonOf(error))}.`);
      return undefined;
    }
  }
}

/** Whether an edit deletes something that the user has not agreed to lose. */
function isLoss({ loss }: Edited, { agreed }: How): boolean {
  return loss !== null && loss !== agreed;
}

/** The target of an edit that is to no one animation. */
function whole(sprite: OpenSprite): EditTarget {
  return { sprite, animation: undefined, frame: 0 };
}

export function subjectOf({ sprite, animation, frame }: EditTarget): Subject {
  const { path, options, settings } = sprite;
  return {
    path,
    options,
    facing: settings.facing,
    animation: sprite.indexOf(animation) ?? 0,
    frame,
  };
}
