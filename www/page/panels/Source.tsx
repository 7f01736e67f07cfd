import { effect, untracked, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { narrow } from "../media";
import type { Editor } from "../source/editor";
import { editor, edits, library, type OpenSprite, viewport, workspace } from "../workspace";

/** The definition's text, to read and to edit. */
export function Source({ sprite }: { sprite: OpenSprite }) {
  const { texts } = sprite.summary;
  const sent = sprite.settings.sourcePlace;
  const path = sent && texts.includes(sent.path) ? sent.path : texts[0];
  if (path === undefined) return <p class="empty">This has no text to show.</p>;
  return (
    <>
      {texts.length > 1 && (
        <select
          aria-label="File"
          value={path}
          onChange={(event) =>
            sprite.settings.set({ sourcePlace: { path: event.currentTarget.value, line: 0 } })
          }
        >
          {texts.map((text) => (
            <option key={text} value={text}>
              {fileName(text)}
              {edits.unsaved.includes(text) && " (changed)"}
            </option>
          ))}
        </select>
      )}
      <Text key={path} sprite={sprite} path={path} />
    </>
  );
}

function Text({ sprite, path }: { sprite: OpenSprite; path: string }) {
  const ref = useRef<HTMLDivElement>(null);
  const fault = useSignal("");
  useEffect(() => {
    const mounted = import("../source/editor").then(({ Editor }) => {
      if (!ref.current) return undefined;
      const view = new Editor(ref.current, fileName(path), library.project.files.text(path) ?? "", {
        onType: (changes) => editor.type(sprite, path, changes),
        onMove: (line, column) => showFrameAt(sprite, path, line, column),
        onHistory: (direction) => editor.step(direction),
      });
      const stops = follow(view, sprite, path);
      return () => (stops.forEach((stop) => stop()), view.destroy());
    });
    const settled = mounted.catch((error: unknown) => void (fault.value = reasonOf(error)));
    return () => void settled.then((unmount) => unmount?.());
  }, [sprite, path]);
  if (fault.value) return <p class="empty">The editor could not be loaded: {fault}</p>;
  return <div class="source" ref={ref} />;
}

/** Keeps an editor in step with the file and the viewport. Returns what stops each part of this. */
function follow(view: Editor, sprite: OpenSprite, path: string): (() => void)[] {
  const frameLine = () => {
    const place = viewport.frame?.place;
    return place?.path === path && !sprite.breakage ? place.line : undefined;
  };
  let [shownLine, isNew] = [untracked(frameLine), true];
  return [
    effect(() => {
      // Either tells of new text: an edit, or a file that was opened again.
      void [edits.files, sprite.handle];
      const text = sprite.handle && library.project.files.text(path);
      if (text !== undefined) view.setText(text);
    }),
    effect(() => {
      const problems = sprite.summary.diagnostics;
      view.setProblems(
        problems.map((each) =>
          each.path === path ? library.reviews.judged(sprite.path, each) : undefined,
        ),
        (index) => editor.fix(sprite, index),
      );
    }),
    effect(() => {
      const line = frameLine();
      view.setFrameLine(line);
      if (line && line !== shownLine && !viewport.state.playing && !view.hasFocus)
        view.goTo(line, false);
      shownLine = line;
    }),
    effect(() => {
      const sent = sprite.settings.sourcePlace;
      const line = sent?.path === path ? sent.line : 0;
      // On a phone, the focus would bring up the keyboard over what was to be read.
      if (line > 0) view.goTo(line, !narrow.peek(), sent?.column);
      else if (isNew && shownLine) view.goTo(shownLine, false);
      if (line > 0) sprite.settings.set({ sourcePlace: { path, line: 0 } });
      isNew = false;
    }),
  ];
}

function showFrameAt(sprite: OpenSprite, path: string, line: number, column: number): void {
  if (sprite.showsStage) return;
  const found =
    !sprite.breakage && sprite.handle?.frameAt(path, line, column, viewport.state.animation);
  if (!found) return;
  const [animation, frame] = found;
  if (animation !== viewport.state.animation) workspace.selectAnimation(sprite.names[animation]);
  if (frame !== null) viewport.goToFrame(frame);
}
