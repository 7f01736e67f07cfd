// What can be done with the findings of a mod's review: going to their lines, and fixing them.

import type { DiagnosticData, Edit, Finding } from "#wasm";
import { reasonOf } from "../../core/errors";
import { fixed } from "../../core/fixing";
import { fileName } from "../../core/paths";
import { capitalised, counted, some } from "../words";
import { shouldYield, yieldToBrowser } from "../yield";
import type { SourcePlace } from "./settings";
import { isCancellation, noteTrap } from "./traps";
import type { Workspace } from "./workspace";

/** Shows one of the lines that a finding names, in the sprite or the document that has it. */
export async function goToFinding(workspace: Workspace, finding: Finding, place: SourcePlace) {
  const { layout, library } = workspace;
  const hasText = () => library.selected?.summary.texts.includes(place.path);
  if (!hasText()) {
    const owner = finding.owners.includes(place.path) ? place.path : ownerOf(finding);
    if (!(await workspace.select(owner))) return;
  }
  if (hasText()) workspace.goToSource(place);
  else layout.set({ tab: "Problems" });
}

/** The problems of a finding's sprite as its files are now. Fixes go by their index in these. */
export async function readProblems({ library }: Workspace, owner: string, proveFixes = false) {
  const options = { ...library.at(owner)?.options, proveFixes };
  const handle = await library.project.open(owner, { of: "outline" }, options);
  const { diagnostics } = handle.summary();
  handle.free();
  return diagnostics;
}

/** The sprite or the document whose reading has the finding just as it is told. */
export function ownerOf({ owners, path }: Finding): string {
  return owners[0] ?? path;
}

/** Whether it is the note that the game's own files are needed to check the rest. */
export function isUnverified({ code }: Finding): boolean {
  return code === "mod/unverified";
}

export function isSameProblem(a: DiagnosticData, b: DiagnosticData): boolean {
  return (["code", "path", "line", "column", "message"] as const).every((key) => a[key] === b[key]);
}

/** The edit that makes a problem's fix, or one of its choices. */
export function fixEdit(problem: number, choice: number | undefined): Edit {
  return choice === undefined ? { fix: problem } : { choose: [problem, choice] };
}

/** Makes one fix, which the user has confirmed by choosing it. */
export function fixFinding(workspace: Workspace, finding: Finding, choice?: number): Promise<void> {
  const { edits, library, roots } = workspace;
  return fixing(workspace, async (changed) => {
    const { project } = roots;
    const path = ownerOf(finding);
    const fix = (await readProblems(workspace, path)).findIndex((it) => isSameProblem(it, finding));
    roots.throwIfClosed(project);
    if (fix < 0) throw new Error("the file has changed meanwhile, so try again");
    const options = library.at(path)?.options ?? {};
    const subject = { path, options, facing: 2, animation: 0, frame: 0 };
    const [bytes, outcome] = project.files.edited(subject, fixEdit(fix, choice));
    edits.change(outcome.path, bytes);
    changed.add(outcome.path);
  });
}

/** Makes every certain fix in these sprites and documents, as `check --fix` does. */
export function fixFiles(workspace: Workspace, owners: string[]): Promise<void> {
  const { edits, library, roots, status } = workspace;
  return fixing(workspace, async (changed) => {
    const { project, catalogue } = roots;
    const refused = new Map<string, string>();
    for (const owner of new Set(owners)) {
      const outcome = await fixed(project, () => {
        roots.throwIfClosed(project);
        return catalogue.fixed(project.files, owner, library.at(owner)?.options ?? {});
      });
      for (const { path, after } of outcome.files) {
        edits.change(path, after);
        changed.add(path);
      }
      for (const [path, reason] of outcome.refused) refused.set(path, reason);
      if (shouldYield()) await yieldToBrowser();
    }
    if (changed.size > 1) status.done(`Fixed ${counted(changed.size, "file")}. Save to keep this.`);
    const [reason] = refused.values();
    if (reason) status.warn(`${some([...refused.keys()].map(fileName))} was not fixed: ${reason}.`);
  });
}

/** Runs `work`, and shows the files that it has changed, even if it then fails. */
async function fixing(workspace: Workspace, work: (changed: Set<string>) => Promise<void>) {
  const { library, status, typing } = workspace;
  const changed = new Set<string>();
  typing.commit();
  try {
    await work(changed);
  } catch (error) {
    if (isCancellation(error) || noteTrap(error)) return;
    status.warn(`That could not be fixed. ${capitalised(reasonOf(error))}.`);
  }
  for (const path of changed) await library.refresh(path);
  await library.catchUp({ keepsLastGood: true });
}
