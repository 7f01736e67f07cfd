// What the worker can do. A task's input and output must survive `postMessage`.

import { codeTask } from "../code/task";
import { textArtTask } from "../dragonfly/task";
import { exportTask } from "../export/task";

export const TASKS = {
  code: codeTask,
  export: exportTask,
  textArt: textArtTask,
};
