import type { Snippets } from "#wasm";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { runJob } from "../jobs/run";
import { Copyable } from "../parts/Copyable";
import { Dialog } from "../parts/Dialog";
import type { OpenSprite } from "../workspace";
import "./code.css";

/** The lines that load an atlas in a game and add its animations. */
export function Code({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  const [made, setMade] = useState<Snippets | string>("Writing the code…");
  useEffect(() => {
    const control = new AbortController();
    const input = { path: sprite.path, options: { ...sprite.options, requests: [] } };
    runJob("code", input, control.signal).then(setMade, (error: unknown) => {
      if (!control.signal.aborted) setMade(`The code could not be written: ${reasonOf(error)}.`);
    });
    return () => control.abort();
  }, [sprite, sprite.summary]);
  return (
    <Dialog title="Code for your game" onClose={onClose}>
      <div class="game-code">
        {typeof made === "string" ? (
          <p class="quiet" role="status">
            {made}
          </p>
        ) : (
          <>
            {made.notes.map((note) => (
              <p key={note} class="warning">
                {note}
              </p>
            ))}
            {made.haxe && <Copyable label="Haxe" text={made.haxe} rows={8} />}
            {made.lua && <Copyable label="Lua for Psych" text={made.lua} rows={8} />}
            {made.haxe && (
              <p class="quiet">
                Each line takes exactly the frames that play here. Check the paths, the rates and
                which animations should loop.
              </p>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
