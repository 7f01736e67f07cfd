import { Dialog } from "./parts/Dialog";
import { workspace } from "./workspace";

export function Question() {
  const question = workspace.questions.current;
  if (!question) return null;
  const { title, text, answers, answer, suggested = answers[0] } = question;
  return (
    <Dialog key={text} title={title} onClose={() => answer(answers[0])}>
      <p>{text}</p>
      <div class="answers">
        {answers.map((each) => (
          <button
            key={each}
            type="button"
            class={each === suggested ? "primary" : "outlined"}
            autofocus={each === suggested}
            onClick={() => answer(each)}
          >
            {each}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
