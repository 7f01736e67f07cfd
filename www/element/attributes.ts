// The element's attributes, and the properties that reflect them.

/** On a server there is no HTMLElement, and importing the element must still work. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export class SpriteScopeAttributes extends Base {
  /** The address of a definition, an image or a zip. In a zip, `#path` names the sprite. */
  declare src: string;
  /** The address of the sheet to use in place of an atlas's own. */
  declare image: string;
  /** The address of the game's own folder, which is asked for any file that the mod lacks. */
  declare assets: string;
  /** The definition's text. Images are relative to `src` if that is set, or else to the page. */
  declare source: string;
  /** The addresses of WeiNGINE sprites to wear, back to front, with spaces between. */
  declare layers: string;
  /** Which side a Funkin' character stands on. The default is the one that it was made for. */
  declare side: "" | "auto" | "opponent" | "player";
  /** The address of the character to put on a stage's left. */
  declare opponent: string;
  /** The same for its right. */
  declare player: string;
  /** The same for the place behind them. */
  declare girlfriend: string;
  /** What a stage's camera aims at: `opponent`, `player`, `girlfriend` or a point such as `640,360`. */
  declare camera: string;
  /** Cuts a plain image into frames of this size, such as `32x32`. */
  declare grid: string;
  /** Plays the atlas frames whose names start so, as HaxeFlixel's `addByPrefix` does. */
  declare framePrefix: string;
  /** With `framePrefix`, the frames' numbers in playing order, such as `0,2,4`. */
  declare frameIndices: string;
  /** The name of the animation to show. Empty leaves it to the sprite. */
  declare animation: string;
  /** Which way a WeiNGINE sprite faces, as a keypad digit. */
  declare facing: number;
  /** Starts playing once loaded, unless the reader prefers reduced motion. */
  declare autoplay: boolean;
  /** Whether it repeats. Null leaves it to the animation. */
  declare loop: boolean | null;
  /** How fast time passes. */
  declare speed: number;
  /** Frames a second, in place of the animation's own rate. */
  declare fps: number | null;
  /** Shows a play button, a scrubber, and pickers for the animation and the facing. */
  declare controls: boolean;
  /** The animations that the picker offers, with `|` between. Empty offers them all. */
  declare only: string;
  /** Fits the art itself, without the empty space around it in its frames. */
  declare crop: boolean;
  /** Any of `origin`, `hitbox`, `box`, `foot` and `cells`, with spaces between. */
  declare overlays: string;
  /** As CSS's `object-fit`. */
  declare fit: "" | "contain" | "cover" | "none" | "scale-down";
  /** Whether scaled art is smoothed. Null leaves it to the sprite and the zoom. */
  declare smoothing: boolean | null;
  /** Mirrors it left to right. */
  declare flip: boolean;
  /** A CSS colour, or `checker`. */
  declare background: string;
  /** The address of an image to show until the first frame is drawn. */
  declare poster: string;
  /** What it shows, for those who cannot see it. */
  declare alt: string;
  /** `lazy` fetches nothing until the element nears the screen. */
  declare loading: "" | "eager" | "lazy";
  /** In CSS pixels. CSS overrides it. */
  declare width: number | null;
  /** In CSS pixels. CSS overrides it. */
  declare height: number | null;
}

/** Each property's value when its attribute is absent, which also tells its type. */
const ABSENT = {
  src: "",
  image: "",
  assets: "",
  source: "",
  layers: "",
  side: "",
  opponent: "",
  player: "",
  girlfriend: "",
  camera: "",
  grid: "",
  framePrefix: "",
  frameIndices: "",
  animation: "",
  facing: 2,
  autoplay: false,
  loop: undefined,
  speed: 1,
  fps: null,
  controls: false,
  only: "",
  crop: false,
  overlays: "",
  fit: "",
  smoothing: undefined,
  flip: false,
  background: "",
  poster: "",
  alt: "",
  loading: "",
  width: null,
  height: null,
};

export const PROPERTIES = Object.keys(ABSENT);

export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
}

for (const [property, absent] of Object.entries(ABSENT)) {
  const name = attributeOf(property);
  Object.defineProperty(SpriteScopeAttributes.prototype, property, {
    configurable: true,
    get(this: HTMLElement) {
      // React's server rendering writes `framePrefix` as it is, and HTML ignores letter case.
      const text = this.getAttribute(name) ?? this.getAttribute(property);
      if (text === null) return absent ?? null;
      if (typeof absent === "string") return text;
      // Templates write `autoplay="false"`, and mean it.
      if (absent === false || absent === undefined) return text !== "false";
      const number = parseFloat(text);
      return Number.isFinite(number) && number >= 0 ? number : absent;
    },
    set(this: HTMLElement, value: string | number | boolean | null | undefined) {
      if (name !== property) this.removeAttribute(property);
      if (value === null || value === undefined || value === (absent === false ? false : null)) {
        this.removeAttribute(name);
      } else {
        this.setAttribute(name, value === true ? "" : String(value));
      }
    },
  });
}
