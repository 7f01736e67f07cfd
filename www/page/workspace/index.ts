// The page's one workspace. Its getters read signals, so a component that uses one is redrawn
// when the value changes. Only methods change anything.

import { Workspace } from "./workspace";

export type { EditTarget, OpenSprite, Part } from "./sprite";

export const workspace = new Workspace();
export const { editor, edits, layout, library, roots, status, viewport } = workspace;
