import type { Place } from "#wasm";
import type { ComponentChildren } from "preact";
import { fileName, folderOf } from "../../core/paths";
import { Path } from "../parts/Path";
import { animationName, capitalised, rectangle, rounded, seconds } from "../words";
import { Prefix } from "../character/Prefix";
import { CodeButton } from "../code/CodeButton";
import { CompareButton } from "../compare/CompareButton";
import { type OpenSprite, viewport, workspace } from "../workspace";
import { Actions } from "./Actions";
import { Cutting } from "./Cutting";
import { Layers } from "./Layers";
import { Recolour } from "./Recolour";
import { Request } from "./Request";
import { StandIns } from "./StandIns";

type Pair = readonly [label: string, value: ComponentChildren];

const NO_PREFIX = "No prefix takes exactly these frames";

/** The facts of the sprite, animation and frame, and the controls that only some sprites have. */
export function Details({ sprite }: { sprite: OpenSprite }) {
  const { summary } = sprite;
  const folder = folderOf(sprite.path);
  const facts = summary.facts.map(([label, value]): Pair => [capitalised(label), value]);
  return (
    <div class="details" tabIndex={0} data-scrolls>
      <section>
        <div class="section-head">
          <h2 title={sprite.path}>{fileName(sprite.path)}</h2>
          <CompareButton sprite={sprite} />
          <button type="button" onClick={() => void workspace.close(sprite)}>
            Close
          </button>
        </div>
        <Pairs
          pairs={[
            ["Format", summary.title],
            ["Folder", folder && <Path path={folder} />],
            ...facts,
          ]}
        />
      </section>
      <StandIns sprite={sprite} />
      {summary.wearsLayers && <Layers sprite={sprite} />}
      {summary.fallback !== null && <Actions sprite={sprite} />}
      {summary.takesGrid && <Cutting key={sprite.path} sprite={sprite} />}
      <AnimationFacts sprite={sprite} />
      <FrameFacts unit={summary.isText ? "cells" : "px"} />
      {summary.regions.length > 0 && <Recolour sprite={sprite} />}
      {summary.takesRequests &&
        (summary.sings ? <Prefix sprite={sprite} /> : <Request sprite={sprite} />)}
    </div>
  );
}

/** Text to use in code. The quotes show any space at its end. */
function Exact({ text }: { text: string }) {
  return <code style={{ whiteSpace: "pre-wrap" }}>{JSON.stringify(text)}</code>;
}

function AnimationFacts({ sprite }: { sprite: OpenSprite }) {
  if (!viewport.animation) return null;
  const { name, frames, fps, duration, loop, passes, hitbox, place } = viewport.animation;
  const inFile = loop ? "In a loop" : (passes ?? 1) === 1 ? "Once" : `${passes} times`;
  const here = viewport.state.loop ? "repeated here" : "not repeated here";
  const plays = loop === viewport.state.loop ? inFile : `${inFile} (${here})`;
  const prefix = sprite.handle?.prefix(viewport.state.animation);
  return (
    <Section title="Animation" place={place}>
      <Pairs
        pairs={[
          ["Name", animationName(name)],
          ["Prefix", prefix === null ? NO_PREFIX : prefix !== undefined && <Exact text={prefix} />],
          ["Frames", frames.toLocaleString("en")],
          ["Rate", duration > 0 ? `${rounded(fps)} fps, ${seconds(duration)}` : "Held"],
          ["Plays", plays],
          ["Hitbox", hitbox && rectangle(hitbox)],
        ]}
      />
      {prefix !== undefined && <CodeButton sprite={sprite} />}
    </Section>
  );
}

function FrameFacts({ unit }: { unit: string }) {
  if (!viewport.frame) return null;
  const { name, size, origin, duration, rect, place } = viewport.frame;
  return (
    <Section title={`Frame ${viewport.state.frame + 1}`} place={place}>
      <Pairs
        steady
        pairs={[
          ["Name", name],
          ["Box", `${size.map(rounded).join(" × ")} ${unit}`],
          ["Origin", origin.map(rounded).join(", ")],
          ["Lasts", duration === null ? "Held" : `${rounded(duration)} ms`],
          ["Cut from", unit === "px" && (rect ? rectangle(rect) : "Nothing")],
        ]}
      />
    </Section>
  );
}

function Section(props: { title: string; place: Place | null; children: ComponentChildren }) {
  const { title, place, children } = props;
  return (
    <section>
      <div class="section-head">
        <h3>{title}</h3>
        {place && (
          <button type="button" class="link" onClick={() => workspace.goToSource(place)}>
            Line {place.line}
          </button>
        )}
      </div>
      {children}
    </section>
  );
}

/** `steady` keeps each value to one line, so that those which change in play shift nothing. */
function Pairs({ pairs, steady }: { pairs: Pair[]; steady?: boolean }) {
  return (
    <dl class={steady ? "pairs steady" : "pairs"}>
      {pairs.map(
        ([label, value], index) =>
          value && (
            <div key={`${label} ${index}`}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
