import type { ComponentChildren } from "preact";
import "./jobs.css";
import type { useJob } from "./use-job";

interface Props {
  job: ReturnType<typeof useJob>;
  /** What the progress bar is called. */
  label: string;
  /** A reason why the job cannot start. */
  error?: string;
  /** What to say while there is no progress or error to show. */
  status: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** The foot of a dialog that runs a job. It stays in view while the rest scrolls. */
export function JobFoot({ job, label, error, status, children }: Props) {
  const reason = job.error.value || error;
  return (
    <div class="job-foot">
      <div role="status">
        {job.isRunning ? (
          <progress aria-label={label} value={job.share} />
        ) : reason ? (
          <span class="error">{reason}</span>
        ) : (
          status
        )}
      </div>
      {children}
    </div>
  );
}
