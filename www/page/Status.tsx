import { Icon, IconButton } from "./parts/Icon";
import { library, status } from "./workspace";

/** Progress and messages. */
export function Status() {
  const work = status.progress;
  const path = library.selected?.path;
  const messages = status.messages.filter(({ about = path }) => about === path);
  return (
    <section class="status" aria-label="Messages">
      {work && (
        <div class="toast working">
          <label>
            {work.label}
            {work.share === undefined ? (
              <progress key="unknown" />
            ) : (
              <progress value={work.share} />
            )}
          </label>
          {work.cancel && (
            <button type="button" onClick={work.cancel}>
              Cancel
            </button>
          )}
        </div>
      )}
      {messages.map(({ text, kind, action }) => (
        <div key={text} class="toast" role={kind === "done" ? "status" : "alert"}>
          <span class={kind}>
            <Icon name={kind === "done" ? "tick" : "warning"} />
          </span>
          <p>{text}</p>
          {action && (
            <button type="button" class="link" onClick={() => (status.dismiss(text), action.act())}>
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => status.dismiss(text)} />
        </div>
      ))}
    </section>
  );
}
