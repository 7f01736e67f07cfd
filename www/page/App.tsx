import { useEffect } from "preact/hooks";
import { DropTarget } from "./DropTarget";
import { listenToEditKeys } from "./edit/keys";
import { Header } from "./Header";
import { Help } from "./Help";
import { listenToKeys } from "./keys";
import { Library } from "./library/Library";
import { Panels } from "./panels/Panels";
import { Question } from "./Question";
import { Stage } from "./stage/Stage";
import { isEmpty } from "./state/library";
import { narrow, showsSamples } from "./state/layout";
import { Status } from "./Status";
import { Transport } from "./transport/Transport";
import { Welcome } from "./Welcome";

export function App() {
  useEffect(listenToKeys, []);
  useEffect(listenToEditKeys, []);
  const welcome = isEmpty.value || showsSamples.value;
  return (
    <>
      <Header />
      {welcome && <Welcome />}
      {!isEmpty.value && (
        <main class="workspace" hidden={welcome}>
          {!narrow.value && <Library />}
          <Stage />
          <Transport />
          <Panels />
        </main>
      )}
      <Status />
      <DropTarget />
      <Help />
      <Question />
    </>
  );
}
