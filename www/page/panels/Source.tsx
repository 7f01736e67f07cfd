import { effect, untracked, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import type { Editor } from "../source/editor";
import { drafts, unsaved } from "../state/drafts";
import { fix, step, type } from "../state/editing";
import { narrow, sourcePlace } from "../state/layout";
import { current, type Item, project } from "../state/library";
import { animationIndex, frame, goToFrame, playing, selectAnimation } from "../state/playing";
import { isOutdated } from "../state/refreshing";

/** The definition's text, to read and to edit. */
export function Source({ item }: { item: Item }) {
  const { texts } = item.summary;
  const sent = sourcePlace.value;
  const path = sent && texts.includes(sent.path) ? sent.path : texts[0];
  if (path === undefined) return <p class="empty">This has no text to show.</p>;
  return (
    <>
      {texts.length > 1 && (
        <select
          aria-label="File"
          value={path}
          onChange={(event) => (sourcePlace.value = { path: event.currentTarget.value, line: 0 })}
        >
          {texts.map((text) => (
            <option key={text} value={text}>
              {fileName(text)}
              {unsaved.value.includes(text) && " (changed)"}
            </option>
          ))}
        </select>
      )}
      <Text key={path} path={path} />
    </>
  );
}

function Text({ path }: { path: string }) {
  const ref = useRef<HTMLDivElement>(null);
  const fault = useSignal("");
  useEffect(() => {
    const mounted = import("../source/editor").then(({ Editor }) => {
      if (!ref.current) return undefined;
      const editor = new Editor(ref.current, fileName(path), project().files.text(path) ?? "", {
        onType: (changes) => type(path, changes),
        onMove: (line, column) => showFrameAt(path, line, column),
        onHistory: step,
      });
      const stops = follow(editor, path);
      return () => (stops.forEach((stop) => stop()), editor.destroy());
    });
    const settled = mounted.catch((error: unknown) => void (fault.value = reasonOf(error)));
    return () => void settled.then((unmount) => unmount?.());
  }, [path]);
  if (fault.value) return <p class="empty">The editor could not be loaded: {fault}</p>;
  return <div class="source" ref={ref} />;
}

/** Keeps an editor in step with the file and the stage. Returns what stops each part of this. */
function follow(editor: Editor, path: string): (() => void)[] {
  const frameLine = () => {
    const place = frame.value?.place;
    return place?.path === path && current.value && !isOutdated(current.value)
      ? place.line
      : undefined;
  };
  let [shownLine, isNew] = [untracked(frameLine), true];
  return [
    effect(() => {
      // Either tells of new text: an edit, or a file that was opened again.
      void [drafts.value, current.value];
      const text = project().files.text(path);
      if (text !== undefined) editor.setText(text);
    }),
    effect(() => {
      const problems = current.value?.summary.diagnostics ?? [];
      editor.setProblems(
        problems.map((each) => (each.path === path ? each : undefined)),
        fix,
      );
    }),
    effect(() => {
      const line = frameLine();
      editor.setFrameLine(line);
      if (line && line !== shownLine && !playing.value && !editor.hasFocus)
        editor.goTo(line, false);
      shownLine = line;
    }),
    effect(() => {
      const sent = sourcePlace.value;
      const line = sent?.path === path ? sent.line : 0;
      // On a phone, the focus would bring up the keyboard over what was to be read.
      if (line > 0) editor.goTo(line, !narrow.peek());
      else if (isNew && shownLine) editor.goTo(shownLine, false);
      if (line > 0) sourcePlace.value = { path, line: 0 };
      isNew = false;
    }),
  ];
}

function showFrameAt(path: string, line: number, column: number): void {
  const item = current.peek();
  const found =
    item && !isOutdated(item) && item.handle.frameAt(path, line, column, animationIndex.peek());
  if (!found) return;
  const [animation, frame] = found;
  if (animation !== animationIndex.peek()) selectAnimation(animation);
  if (frame !== null) goToFrame(frame);
}
