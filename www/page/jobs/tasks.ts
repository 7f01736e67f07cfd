// What the worker can do. A task's input and output must survive `postMessage`.

import { codeTask } from "../code/task";
import { textArtTask } from "../dragonfly/task";
import { compareTask } from "../compare/task";
import { exportTask } from "../export/task";
import { galleryTask } from "../gallery/task";
import { editFramesTask, packTask, surveyTask } from "../pack/task";

export const TASKS = {
  code: codeTask,
  compare: compareTask,
  export: exportTask,
  textArt: textArtTask,
  gallery: galleryTask,
  survey: surveyTask,
  pack: packTask,
  editFrames: editFramesTask,
};
