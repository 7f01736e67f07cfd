// Has the worker find a sprite's files, and zip them with the element and the snippet.

import type { HostedSprite } from "../../share/hosted";
import { runJob } from "../jobs/run";
import { library } from "../workspace";
import { fetchElement } from "./element";
import { type Choices, examplePage, PLAYER_FOLDER, slugOf, snippet, spriteFolder } from "./snippet";
import type { EmbeddedPart } from "./task";
import type { View } from "./view";

function partsOf({ parts }: View): EmbeddedPart[] {
  return parts.map(({ sprite: { path }, options }) => ({
    path,
    reading: options ?? library.at(path)?.options ?? {},
  }));
}

export function planEmbed(view: View, signal: AbortSignal): Promise<HostedSprite[]> {
  return runJob("planEmbed", partsOf(view), signal);
}

/** `site` is the address that the user will upload it to, if they have said. */
export async function zipEmbed(
  view: View,
  choices: Choices,
  plan: HostedSprite[],
  site: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
) {
  const needs = plan.flatMap((part) => part.needs);
  // It is small, and the snippet may be given `crop` after the files are uploaded.
  needs.push("crop");
  const element = await fetchElement(needs, signal);
  const sources = plan.map((part) => part.src);
  const others: [string, Blob][] = [
    ["index.html", new Blob([examplePage(view.name, snippet(view, choices, sources, ""))])],
    ["snippet.txt", new Blob([snippet(view, choices, sources, site), "\n"])],
    ...element.map(([name, content]): [string, Blob] => [PLAYER_FOLDER + name, content]),
  ];
  const [stem, folder] = [`${slugOf(view.name)}-embed`, spriteFolder(view)];
  const request = { parts: partsOf(view), kept: choices.kept, stem, folder, others };
  return runJob("embed", request, signal, onProgress);
}
