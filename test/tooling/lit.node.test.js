import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseAst } from 'vite';
import { findUnsupported } from '../../scripts/vite/lit/unsupported.js';

const check = (code) => findUnsupported(parseAst(code));

describe('the trimmed Lit', () => {
  for (const code of [
    'class A { static styles = [] }',
    'class A { static get properties() {} }',
    'class A { firstUpdated() {} }',
    'class A { updated(changes) {} }',
    'host.addController(this)',
    'host.requestUpdate("name")',
    'html`<textarea>${text}</textarea>`',
    '({ handleEvent() {}, passive: true })',
    'html`<!-- note -->`',
  ]) {
    it(`refuses ${code}`, () => assert.ok(check(code)));
  }

  it('accepts what it has', () => {
    assert.ok(
      !check('class A { updated() { this.requestUpdate(); return html`<p ?hidden=${link.styles}></p>` } }'),
    );
  });
});
