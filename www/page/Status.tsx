import { Icon, IconButton } from "./parts/Icon";
import { dismiss, messages, progress } from "./state/status";

/** Progress and messages, over the stage, clear of its notice and of every control. */
export function Status() {
  const work = progress.value;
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
      {messages.value.map((message) => (
        <div key={message} class="toast" role="alert">
          <span class="warning">
            <Icon name="warning" />
          </span>
          <p>{message}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </div>
      ))}
    </section>
  );
}
