// What the New dialog can make.

import type { FunctionComponent } from "preact";

/** What a kind's screen gets. It draws the body of the dialog. */
export interface NewProps {
  /** The paths of the loose images that it could start from. There may be none. */
  images: string[];
  onClose: () => void;
}

export interface NewKind {
  id: string;
  /** It follows "New" in the dialog's title. */
  label: string;
  hint: string;
  /** Whether it is made from loose frames, and so is offered when they are open. */
  fromFrames: boolean;
  /** The dialog's title, for a screen that is opened from elsewhere and is not in the list. */
  title?: string;
  load: () => Promise<FunctionComponent<NewProps>>;
}

const loadCharacter = async () => (await import("../make/MakeCharacter")).MakeCharacter;

export const KINDS: NewKind[] = [
  {
    id: "character",
    label: "Funkin' character",
    hint: "For Psych, V-Slice or Codename, from frames or an atlas.",
    fromFrames: true,
    load: loadCharacter,
  },
  {
    id: "port",
    label: "",
    hint: "",
    fromFrames: false,
    title: "Port, turn or shrink",
    load: loadCharacter,
  },
  {
    id: "sheet",
    label: "sprite sheet",
    hint: "Pack frames, strips or GIFs into one PNG and its XML.",
    fromFrames: true,
    load: async () => (await import("../pack/NewSheet")).NewSheet,
  },
  {
    id: "supertux",
    label: "SuperTux sprite",
    hint: "From a strip, or from an image for each frame.",
    fromFrames: true,
    load: async () => (await import("../game/NewSupertux")).NewSupertux,
  },
  {
    id: "weingine",
    label: "WeiNGINE sprite",
    hint: "From frames rendered in each facing.",
    fromFrames: true,
    load: async () => (await import("../game/NewWeingine")).NewWeingine,
  },
  {
    id: "dragonfly",
    label: "Dragonfly sprite",
    hint: "Draw with letters and signs, or start from ASCII art, a word or a picture.",
    fromFrames: false,
    load: async () => (await import("../dragonfly/NewDragonfly")).NewDragonfly,
  },
];
