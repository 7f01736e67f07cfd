import { useEffect } from "preact/hooks";
import { Drafts } from "./drafts/Drafts";
import { DropTarget } from "./DropTarget";
import { listenToEditKeys } from "./edit/keys";
import { Header } from "./Header";
import { Help } from "./Help";
import { listenToKeys } from "./keys";
import { Library } from "./library/Library";
import { narrow } from "./media";
import { Panels } from "./panels/Panels";
import { Question } from "./Question";
import { Viewport } from "./viewport/Viewport";
import { Status } from "./Status";
import { Transport } from "./transport/Transport";
import { Welcome } from "./Welcome";
import { layout, library } from "./workspace";

export function App() {
  useEffect(listenToKeys, []);
  useEffect(listenToEditKeys, []);
  const sprite = library.selected;
  const welcome = !sprite || layout.showsSamples;
  return (
    <>
      <Header />
      <Drafts />
      {welcome && <Welcome />}
      {sprite && (
        <main class="workspace" hidden={welcome}>
          {!narrow.value && <Library />}
          <Viewport sprite={sprite} />
          <Transport sprite={sprite} />
          <Panels sprite={sprite} />
        </main>
      )}
      <Status />
      <DropTarget />
      <Help />
      <Question />
    </>
  );
}
