import { fileName, folderOf } from "../../core/paths";
import { ChangeBar } from "../edit/ChangeBar";
import { Problems } from "../panels/Problems";
import { Source } from "../panels/Source";
import type { OpenSprite } from "../workspace";

/** A week, a chart, a level or the like: its text beside its problems. */
export function DocumentScreen({ file }: { file: OpenSprite }) {
  return (
    <>
      <section class="document" aria-label="Source">
        <div class="document-head">
          <h2>{fileName(file.path)}</h2>
          <span class="quiet">{folderOf(file.path)}</span>
        </div>
        <Source sprite={file} />
      </section>
      <section class="panels" aria-label="Problems">
        <h2 class="panel-title">Problems</h2>
        <div class="panel">
          <Problems sprite={file} />
        </div>
        <ChangeBar sprite={file} />
      </section>
    </>
  );
}
