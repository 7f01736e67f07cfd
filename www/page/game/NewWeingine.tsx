import type { PlannedAction } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fileName, withoutExtension } from "../../core/paths";
import { FileName } from "../edit/fields";
import { FrameSource } from "../edit/FrameSource";
import type { NewProps } from "../edit/kinds";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { counted, some } from "../words";
import { layout, library } from "../workspace";
import { openMade } from "../workspace/made";
import { Finish, NumberBox, Tick } from "./form";
import { Playing, Ranges } from "./Ranges";
import type { MeasuredRenders } from "./tasks";

type Pair = [number, number];

/** A set of frames, with what its sprite starts out as. */
interface Start extends MeasuredRenders {
  actions: PlannedAction[];
  isBody: boolean;
}

/** Makes a WeiNGINE sprite of rendered frames, and one for each layer that was rendered with them. */
export function NewWeingine({ images: given, onClose }: NewProps) {
  const [images, chosen, job] = [useSignal(given), useSignal(0), useJob()];
  const found = useSignal<{ sets: Start[]; actionNames: string[] }>();
  useEffect(() => {
    const [first] = images.value;
    if (first === undefined) return;
    void job.start(async (signal) => {
      [found.value, chosen.value] = [undefined, 0];
      const root = library.project.files.rootOf(first);
      const { sets, actionNames } = await runJob(
        "findRenders",
        { images: images.value, root },
        signal,
      );
      if (sets.length === 0) {
        throw new Error(
          "these images are not numbered. Name them like hero_2_0001.png: the facing, then the frame",
        );
      }
      found.value = { sets: await Promise.all(sets.map(startOf)), actionNames };
    });
  }, [images.value]);
  const { sets = [], actionNames = [] } = found.value ?? {};
  const set = sets[chosen.value];
  return (
    <div class="maker wide">
      <FrameSource images={images} />
      {!set && (
        <p role="status">{job.error.value || (job.isRunning && "Looking at the frames…")}</p>
      )}
      {sets.length > 1 && (
        <label class="field">
          Frames of
          <select
            value={chosen.value}
            onChange={(event) => (chosen.value = event.currentTarget.selectedIndex)}
          >
            {sets.map(({ name, pattern }, index) => (
              <option key={index} value={index}>
                {sets.filter((it) => it.name === name).length > 1 ? pattern : name}
              </option>
            ))}
          </select>
        </label>
      )}
      {set && (
        <Form
          key={set}
          set={set}
          layers={sets.filter(
            (it) =>
              it.folder === set.folder &&
              String(it.size) === String(set.size) &&
              isLayerOf(it.name, set.name),
          )}
          actionNames={actionNames}
          onMade={onClose}
        />
      )}
    </div>
  );
}

function isLayerOf(layer: string, body: string): boolean {
  return ["_", "-"].some((joint) => layer.startsWith(body + joint));
}

/** A layer starts with the actions and the centre of its body, if that is open. */
async function startOf(set: MeasuredRenders): Promise<Start> {
  const entry = [...library.entries.values()].findLast(
    (it) =>
      it.format === "weingine" &&
      it.layerRank === null &&
      isLayerOf(set.name, withoutExtension(fileName(it.path))),
  );
  const body = entry && (await library.open(entry.path));
  const frame = body?.handle?.frame(0, 0);
  if (!body || !frame) {
    const range: Pair = [set.frames[0]?.[0] ?? 1, set.frames.at(-1)?.[0] ?? 1];
    return {
      ...set,
      isBody: set.facings.length > 1,
      actions: [{ name: "Standing1", range, fps: 10 }],
    };
  }
  const actions = body.summary.animations.flatMap(({ name, fps }, animation) => {
    const form = library.project.files.form({ path: body.path, animation });
    return typeof form === "object" && form.kind === "weingine"
      ? { name, fps, range: form.range }
      : [];
  });
  return { ...set, isBody: false, actions, size: frame.size, centre: frame.origin };
}

interface FormProps {
  set: Start;
  layers: Start[];
  actionNames: string[];
  onMade: () => void;
}

function Form({ set, layers, actionNames, onMade }: FormProps) {
  const job = useJob();
  const [actions, current, centre] = [useSignal(set.actions), useSignal(0), useSignal(set.centre)];
  const [name, isBody, withLayers] = [
    useSignal(`${set.name}.xml`),
    useSignal(set.isBody),
    useSignal(true),
  ];
  const submit = (event: Event) => {
    event.preventDefault();
    const own = name.value.trim().replace(/\.xml$/i, "");
    const plans = [set, ...(isBody.value && withLayers.value ? layers : [])].map((it) => ({
      ...{ pattern: it.pattern, digits: it.digits, size: set.size, centre: centre.value },
      name: own + it.name.slice(set.name.length),
      isBody: it === set && isBody.value,
      actions: actions.value.map((action) => ({ ...action, name: action.name.trim() })),
    }));
    void job.start(async (signal) => {
      const files = await runJob("makeCreature", plans, signal);
      await openMade({ files, main: `${own}.xml`, beside: set.frames[0]?.[1], within: set.folder });
      layout.set({ tab: "Edit" });
      onMade();
    });
  };
  const facts = [
    counted(set.frames.length, "frame"),
    counted(set.facings.length, "facing"),
    `${set.size.join(" × ")} px`,
  ];
  const axis = (label: string, at: 0 | 1) => (
    <NumberBox
      label={label}
      step="any"
      value={centre.value[at]}
      onChange={(value) => (centre.value = centre.value.with(at, value) as Pair)}
    />
  );
  return (
    <form onSubmit={submit}>
      <div class="creature">
        <Playing set={set} action={actions.value[current.value]} centre={centre} />
        <div>
          <p class="quiet">
            <code>{set.pattern}</code>: {facts.join(", ")}.{" "}
            {set.mirrored && `Facings ${set.mirrored} are mirrored.`}
          </p>
          {set.notes.slice(0, 3).map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
          <div class="field">
            Centre
            <div class="numbers">
              {axis("Centre x", 0)}
              {axis("Centre y", 1)}
            </div>
          </div>
          <p class="hint">The cross belongs between the feet. Press the picture to move it.</p>
        </div>
      </div>
      <Ranges set={set} actions={actions} current={current} names={actionNames} />
      <Tick checked={isBody.value} onChange={(it) => (isBody.value = it)}>
        It is a body, and can wear equipment
      </Tick>
      {isBody.value && layers.length > 0 && (
        <Tick checked={withLayers.value} onChange={(it) => (withLayers.value = it)}>
          {`Also make its layers: ${some(layers.map((it) => it.name))}`}
        </Tick>
      )}
      <FileName name={name} />
      <Finish job={job} hint={unusedHint(set, actions.value)} />
    </form>
  );
}

function unusedHint({ frames }: Start, actions: PlannedAction[]): string {
  const unused = frames.filter(
    ([it]) => !actions.some(({ range }) => it >= range[0] && it <= range[1]),
  );
  return unused.length > 0 ? `In no action yet: ${counted(unused.length, "frame")}.` : "";
}
