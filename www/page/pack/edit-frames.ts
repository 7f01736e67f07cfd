// Makes an edit to an atlas's frames in the worker, and takes its text and sheet as one change.

import { blobOf } from "../edit/pictures";
import { runJob } from "../jobs/run";
import { edits, library, type OpenSprite, roots, viewport, workspace } from "../workspace";
import type { FramesRequest } from "./task";

/** Gives what the user should know of it. Throws the reason for a refusal. */
export async function editFrames(
  sprite: OpenSprite,
  request: Omit<FramesRequest, "atlas">,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<string[]> {
  workspace.typing.commit();
  const { path } = sprite;
  const version = () =>
    sprite.handle
      ?.paths()
      .map((it) => roots.project.store.key(it))
      .join();
  const [started, before] = [version(), roots.bytesOf(path)];
  const done = await runJob("editFrames", { atlas: path, ...request }, signal, onProgress);
  const changes = before ? [{ path, before, after: done.xml }] : [];
  if (done.sheet !== null && done.png) {
    const stored = new Uint8Array(await (await blobOf(done.sheet)).arrayBuffer());
    const before = edits.files.get(done.sheet)?.bytes ?? stored;
    changes.push({ path: done.sheet, before, after: done.png });
  }
  signal.throwIfAborted();
  if (!before || version() !== started) throw new Error("the atlas changed meanwhile; try again");
  edits.changeTogether(changes);
  await library.refresh(path);
  const shown = sprite.summary.animations[sprite.indexOf(done.animation) ?? -1];
  if (library.selected === sprite && shown) {
    viewport.showAnimation(shown.name);
    viewport.goToFrame(Math.min(done.frame, shown.frames - 1));
  }
  return done.notes;
}
