import type { Place } from "#wasm";
import type { ComponentChildren } from "preact";
import { fileName } from "../../core/paths";
import { closeAsking } from "../state/guards";
import { goToSource } from "../state/layout";
import type { Item } from "../state/library";
import { animation, frame, frameIndex } from "../state/playing";
import { animationName, capitalised, rectangle, rounded, seconds } from "../words";
import { Prefix } from "../character/Prefix";
import { Actions } from "./Actions";
import { Cutting } from "./Cutting";
import { Layers } from "./Layers";
import { Recolour } from "./Recolour";
import { Request } from "./Request";

type Pair = readonly [label: string, value: ComponentChildren];

/** The facts of the sprite, animation and frame, and the controls that only some sprites have. */
export function Details({ item }: { item: Item }) {
  const { summary } = item;
  const facts = summary.facts.map(([label, value]): Pair => [capitalised(label), value]);
  return (
    <div class="details" tabIndex={0} data-scrolls>
      <section>
        <div class="section-head">
          <h2 title={item.path}>{fileName(item.path)}</h2>
          <button type="button" onClick={() => void closeAsking(item)}>
            Close
          </button>
        </div>
        <Pairs pairs={[["Format", summary.title], ...facts]} />
      </section>
      {summary.wearsLayers && <Layers />}
      {summary.fallback !== null && <Actions item={item} />}
      {summary.takesGrid && <Cutting key={item.path} item={item} />}
      <AnimationFacts />
      <FrameFacts unit={summary.isText ? "cells" : "px"} />
      {summary.regions.length > 0 && <Recolour item={item} />}
      {summary.takesRequests && (summary.sings ? <Prefix item={item} /> : <Request item={item} />)}
    </div>
  );
}

function AnimationFacts() {
  if (!animation.value) return null;
  const { name, frames, fps, duration, loop, passes, hitbox, place } = animation.value;
  const plays = loop ? "In a loop" : (passes ?? 1) === 1 ? "Once" : `${passes} times`;
  return (
    <Section title="Animation" place={place}>
      <Pairs
        pairs={[
          ["Name", animationName(name)],
          ["Frames", frames.toLocaleString("en")],
          ["Rate", duration > 0 ? `${rounded(fps)} fps, ${seconds(duration)}` : "Held"],
          ["Plays", plays],
          ["Hitbox", hitbox && rectangle(hitbox)],
        ]}
      />
    </Section>
  );
}

function FrameFacts({ unit }: { unit: string }) {
  if (!frame.value) return null;
  const { name, size, origin, duration, rect, place } = frame.value;
  return (
    <Section title={`Frame ${frameIndex.value + 1}`} place={place}>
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
          <button type="button" class="link" onClick={() => goToSource(place)}>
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
