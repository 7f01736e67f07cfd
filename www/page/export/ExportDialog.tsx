import { Dialog } from "../parts/Dialog";
import type { OpenSprite } from "../workspace";
import "./export.css";
import { Form } from "./Form";

export { followViewport } from "./choices";

export function ExportDialog({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  return (
    <Dialog title="Export" onClose={onClose}>
      <Form sprite={sprite} />
    </Dialog>
  );
}
