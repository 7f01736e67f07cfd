import type { DragonflyForm } from "#wasm";
import { useEffect } from "preact/hooks";
import { Buttons } from "../edit/fields";
import { layout, type OpenSprite, viewport, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { ordered } from "./cells";
import { Character } from "./Character";
import { type Drawing, drawingOf } from "./drawing";
import { paste } from "./Keys";
import { hand, inkOf, takeKeys, type Tool, TOOLS } from "./tools";

/** Whether the user wants the onion skin while drawing. */
let wantsOnion = true;

/** The drawing tools, and what the one in hand needs. */
export function Toolbox({ sprite, form }: { sprite: OpenSprite; form: DragonflyForm }) {
  const drawing = drawingOf(sprite);
  const [ink, tool] = [inkOf(hand.tool), TOOLS[hand.tool]];
  const isHidden = !!sprite.game || sprite.settings.flip || layout.showsGrid;
  useOnionSkin(!viewport.state.playing && !isHidden);
  const pick = (tool: Tool) => {
    workspace.typing.commit();
    drawing.cancel();
    hand.set({ tool });
    sprite.settings.set({ showsGame: false, flip: false });
    layout.set({ showsGrid: false });
    drawing.wantsKeys = isHidden;
    takeKeys();
  };
  return (
    <>
      {/* The keys keep the focus, so that nothing moves between the press and its click. */}
      <div
        class="tools"
        role="group"
        aria-label="Tools"
        onMouseDown={(event) => event.preventDefault()}
      >
        {Object.entries(TOOLS).map(([id, { label, icon }]) => (
          <button
            key={id}
            type="button"
            aria-pressed={hand.tool === id && !isHidden}
            onClick={() => pick(id as Tool)}
          >
            <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
              <path d={icon} fill="none" />
            </svg>
            {label}
          </button>
        ))}
      </div>
      <div class="tool-options">
        {ink && (
          <label>
            Draw with
            <Character
              value={hand[ink]}
              placeholder={ink === "ink" ? "space" : hand.tool === "box" ? "+-|" : "-|/\\"}
              onChange={(character) => hand.set({ [ink]: character })}
            />
          </label>
        )}
        {hand.tool === "select" && (
          <Buttons
            actions={{
              All: () => (drawing.selectAll(), takeKeys()),
              Copy: !!drawing.selection && (() => drawing.copy()),
              Paste: !!hand.copied && (() => inBackground(paste(drawing, hand.copied))),
              Erase: !!drawing.selection && (() => drawing.erase()),
            }}
          />
        )}
        <Position drawing={drawing} form={form} />
      </div>
      {isHidden && <p class="hint">Choose a tool to go back to drawing.</p>}
      <p class="hint" id="drawing-hint" hidden={isHidden}>
        {ink === "ink" && hand.ink === form.transparency && `${hand.ink} is transparent here. `}
        {tool.hint} <span class="for-keys">{tool.keys}</span>
        <span class="for-touch">Two fingers move the view.</span>
      </p>
    </>
  );
}

/** Where the cursor is. A screen reader is also told what is there. */
function Position({ drawing, form }: { drawing: Drawing; form: DragonflyForm }) {
  const [row, column] = drawing.cursor;
  const block = drawing.selection && ordered(drawing.selection);
  const character = [...(form.rows[row] ?? "")][column] ?? " ";
  const named = character === form.transparency ? "transparent" : character.trim() || "space";
  return (
    <output class="quiet" aria-label="Cursor" aria-live={viewport.state.playing ? "off" : "polite"}>
      {block
        ? `${block.to[1] - block.from[1] + 1} × ${block.to[0] - block.from[0] + 1} cells`
        : `Row ${row + 1}, column ${column + 1}`}
      {!block && <span class="spoken">: {named}</span>}
    </output>
  );
}

/** Shows the onion skin only while a frame is being drawn, unless the user turns it off then. */
function useOnionSkin(isDrawing: boolean): void {
  useEffect(() => {
    if (!isDrawing) return;
    const { backdrop } = workspace;
    const isOn = () => backdrop.overlays.includes("onion");
    const show = (on: boolean) => {
      const others = backdrop.overlays.filter((overlay) => overlay !== "onion");
      backdrop.set({ overlays: on ? [...others, "onion"] : others });
    };
    const wasOn = isOn();
    show(wasOn || wantsOnion);
    return () => {
      wantsOnion = isOn();
      show(wasOn && wantsOnion);
    };
  }, [isDrawing]);
}
