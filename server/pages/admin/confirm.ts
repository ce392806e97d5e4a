import { html, nothing, render, type TemplateResult } from 'lit';

interface Question {
  heading: string | TemplateResult;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  isDestructive?: boolean;
  /** A word that must be typed first. */
  typed?: string;
}

/** Asks before something that cannot be undone. */
export function confirmed({
  heading,
  text,
  action,
  isDestructive = true,
  typed,
}: Question): Promise<boolean> {
  const dialog = document.createElement('dialog');
  dialog.className = 'question';
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-labelledby', 'question');
  dialog.setAttribute('aria-describedby', 'consequence');
  render(
    html`<form method="dialog" class="stack">
      <h2 id="question">${heading}</h2>
      <p id="consequence">${text}</p>
      ${
        typed
          ? html`<label class="field">
              <span>To go ahead, type <code>${typed}</code></span>
              <input required pattern=" *${typed} *" autocomplete="off" autocapitalize="none" />
            </label>`
          : nothing
      }
      <div class="row end">
        <button type="button" class="button" @click=${() => dialog.close()}>Cancel</button>
        <button class="button ${isDestructive ? 'destructive' : 'primary'}" value="yes">${action}</button>
      </div>
    </form>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}
