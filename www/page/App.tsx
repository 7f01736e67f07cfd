import { useEffect, useLayoutEffect } from "preact/hooks";
import { Drafts } from "./drafts/Drafts";
import { DropTarget } from "./DropTarget";
import { listenToEditKeys } from "./edit/keys";
import { Header } from "./Header";
import { Help } from "./Help";
import { followHistory } from "./history";
import { listenToKeys } from "./keys";
import { Library } from "./library/Library";
import { narrow } from "./media";
import { loadModScreens, ModScreen } from "./overview/ModScreen";
import { Panels } from "./panels/Panels";
import { Question } from "./Question";
import { Viewport } from "./viewport/Viewport";
import { StageScreen } from "./stage/StageScreen";
import { isCoreReady } from "./start/core";
import { firstLook } from "./start/first-look";
import { FirstLook } from "./start/FirstLook";
import { Status } from "./Status";
import { Transport } from "./transport/Transport";
import { Welcome } from "./welcome/Welcome";
import { layout, library, type OpenSprite, roots } from "./workspace";

/** What stands beside the library. */
function screenOf(sprite: OpenSprite | undefined) {
  if (!sprite || library.showsDocument) return <ModScreen />;
  if (sprite.showsStage) return <StageScreen sprite={sprite} />;
  return (
    <>
      <Viewport sprite={sprite} />
      <Transport sprite={sprite} />
      <Panels sprite={sprite} />
    </>
  );
}

export function App() {
  useEffect(listenToKeys, []);
  useEffect(listenToEditKeys, []);
  useEffect(followHistory, []);
  const hasFolder = roots.list.some(({ loose }) => !loose);
  useLayoutEffect(() => (hasFolder ? loadModScreens() : undefined), [hasFolder]);
  const sprite = library.selected;
  const welcome = !library.isShowing || layout.showsSamples;
  return (
    <>
      <Header />
      {isCoreReady.value && <Drafts />}
      {welcome && (firstLook.value ? <FirstLook look={firstLook.value} /> : <Welcome />)}
      {library.isShowing && (
        <main class="workspace" data-tab={layout.tab} hidden={welcome}>
          {!narrow.value && <Library />}
          {screenOf(sprite)}
        </main>
      )}
      <Status />
      <DropTarget />
      <Help />
      <Question />
    </>
  );
}
