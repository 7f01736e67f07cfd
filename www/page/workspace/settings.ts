// What the user chose for one sprite. None of it is in the sprite's files.

import type { Place, Swap } from "#wasm";
import type { GameView } from "../game/views";
import { observable } from "./observable";

/** A line, and perhaps a character in it, both from 1. */
export type SourcePlace = Place & { column?: number };

export interface SpriteSettings {
  /** The animation that was chosen. Undefined is the one that the sprite starts on. */
  animation: string | undefined;
  /** The frame that it was paused on when another sprite was selected. */
  pausedAt: number | undefined;
  speed: number;
  /** These four change the animation's own timing. */
  loop: boolean | undefined;
  fps: number | undefined;
  reverse: boolean;
  rotation: number | undefined;
  flip: boolean;
  /** A keypad digit. */
  facing: number;
  /** Undefined leaves it to the sprite and the zoom. */
  smooth: boolean | undefined;
  ghost: { animation: string; frame: number } | undefined;
  /** The paths of the layers that it wears, back to front. Undefined is its usual outfit. */
  outfit: string[] | undefined;
  /** Its recolouring, by region. */
  swaps: (Swap | undefined)[];
  /** The region whose colour is being picked in the viewport. */
  pickingRegion: number | undefined;
  /** The tempo of its play-test. */
  bpm: number;
  /** Whether it is a character that is shown on the stand-in stage. */
  showsStandIn: boolean;
  /** Whether it is shown as its game shows it, and that view once it has been loaded. */
  showsGame: boolean;
  gameView: GameView | undefined;
  /** Whether the hitboxes of all its animations are outlined. */
  showsHitboxes: boolean;
  /** What a nudge moves. */
  nudges: "animation" | "frame";
  /** What was typed to cut it by a grid: width, height, margin and spacing. */
  gridFields: string[];
  /** Where Source was last sent. */
  sourcePlace: SourcePlace | undefined;
  /** Whether its row in the library was opened or shut by hand, under each owner. */
  expanded: ReadonlyMap<string | undefined, boolean>;
  /** The missing files that the user does not want to be told of again. */
  dismissedNeeds: ReadonlySet<string>;
}

export function createSettings() {
  return observable<SpriteSettings>({
    animation: undefined,
    pausedAt: undefined,
    speed: 1,
    loop: undefined,
    fps: undefined,
    reverse: false,
    rotation: undefined,
    flip: false,
    facing: 2,
    smooth: undefined,
    ghost: undefined,
    outfit: undefined,
    swaps: [],
    pickingRegion: undefined,
    bpm: 100,
    showsStandIn: false,
    showsGame: false,
    gameView: undefined,
    showsHitboxes: false,
    nudges: "animation",
    gridFields: ["", "", "", ""],
    sourcePlace: undefined,
    expanded: new Map(),
    dismissedNeeds: new Set(),
  });
}
