import type { Swap } from "#wasm";
import { IconButton } from "../parts/Icon";
import { capitalised } from "../words";
import { layout, library, type OpenSprite } from "../workspace";

type Colour = Swap["from"];

const GREY: Colour = [128, 128, 128];

const hex = (colour: Colour) => `#${colour.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
const parse = (text: string) =>
  [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16)) as Colour;

/** Takes the colour at a point of the viewport for the region being picked, if there is one. */
export function pickColour(canvas: HTMLCanvasElement, { x, y }: { x: number; y: number }): void {
  const sprite = library.selected;
  const region = sprite?.settings.pickingRegion;
  if (!sprite || region === undefined) return;
  const scale = canvas.width / canvas.clientWidth;
  const [r = 0, g = 0, b = 0, alpha] =
    canvas.getContext("2d")?.getImageData(x * scale, y * scale, 1, 1).data ?? [];
  if (!alpha) return;
  setSwap(sprite, region, { from: [r, g, b], to: sprite.settings.swaps[region]?.to ?? [r, g, b] });
  sprite.settings.set({ pickingRegion: undefined });
}

function setSwap({ settings }: OpenSprite, region: number, swap: Swap | undefined): void {
  const swaps = [...settings.swaps];
  swaps[region] = swap;
  settings.set({ swaps });
}

/** For each region, a colour on the sprite and its replacement. */
export function Recolour({ sprite }: { sprite: OpenSprite }) {
  return (
    <section>
      <h3>Recolour</h3>
      <p class="quiet">An approximation: the engine's own method is unpublished.</p>
      {sprite.summary.regions.map((name, region) => {
        const swap = sprite.settings.swaps[region];
        const picking = sprite.settings.pickingRegion === region;
        const change = (side: keyof Swap, text: string) =>
          setSwap(sprite, region, {
            from: parse(text),
            to: parse(text),
            ...swap,
            [side]: parse(text),
          });
        const pick = () => {
          sprite.settings.set({ pickingRegion: picking ? undefined : region });
          layout.set({ showsGrid: false });
        };
        return (
          <div key={name} class={swap ? "swap" : "swap unset"}>
            <span>{capitalised(name)}</span>
            <IconButton
              icon="pick"
              label={`Pick ${name} on the sprite`}
              pressed={picking}
              onClick={pick}
            />
            <input
              type="color"
              aria-label={`Colour of ${name} on the sprite`}
              value={hex(swap?.from ?? GREY)}
              onInput={(event) => change("from", event.currentTarget.value)}
            />
            <span aria-hidden="true">→</span>
            <input
              type="color"
              aria-label={`New colour of ${name}`}
              disabled={!swap}
              value={hex(swap?.to ?? GREY)}
              onInput={(event) => change("to", event.currentTarget.value)}
            />
            <IconButton
              icon="close"
              label={`Reset ${name}`}
              disabled={!swap}
              onClick={() => setSwap(sprite, region, undefined)}
            />
          </div>
        );
      })}
    </section>
  );
}
