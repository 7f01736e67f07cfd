// What the worker can do. A task's input and output must survive `postMessage`.

import { exportTask } from "../export/task";

export const TASKS = {
  export: exportTask,
};
