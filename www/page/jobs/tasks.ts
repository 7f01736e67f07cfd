// What the worker can do. A task's input and output must survive `postMessage`.

import { alignTask } from "../align/task";
import { codeTask } from "../code/task";
import { textArtTask } from "../dragonfly/task";
import { compareTask } from "../compare/task";
import { embedTask, planEmbedTask } from "../embed/task";
import { creatureTask, rendersTask, stripTask, surveyStripTask } from "../game/tasks";
import { exportTask } from "../export/task";
import { galleryTask } from "../gallery/task";
import { editFramesTask, packTask, surveyTask } from "../pack/task";
import { planCharacterTask, writeCharacterTask } from "../make/task";

export const TASKS = {
  align: alignTask,
  code: codeTask,
  compare: compareTask,
  export: exportTask,
  textArt: textArtTask,
  gallery: galleryTask,
  survey: surveyTask,
  pack: packTask,
  editFrames: editFramesTask,
  planCharacter: planCharacterTask,
  writeCharacter: writeCharacterTask,
  surveyStrip: surveyStripTask,
  makeFromStrip: stripTask,
  findRenders: rendersTask,
  makeCreature: creatureTask,
  embed: embedTask,
  planEmbed: planEmbedTask,
};
