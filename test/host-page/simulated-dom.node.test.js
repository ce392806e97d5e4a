// The elements in a host's unit tests and server renderer, which have a DOM of sorts but no browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { JSDOM, VirtualConsole } from 'jsdom';
import { html, unsafeStatic } from 'lit/static-html.js';
import { elements } from '../../scripts/entries.js';

const dist = new URL('../../dist/', import.meta.url);

for (const { name: tag } of elements) {
  describe(`<${tag}> without a browser`, () => {
    it('does nothing, quietly, under jsdom', async () => {
      const complaints = [];
      const virtualConsole = new VirtualConsole();
      for (const type of ['jsdomError', 'error', 'warn'])
        virtualConsole.on(type, (what) => complaints.push(what));
      const { window } = new JSDOM('', { runScripts: 'outside-only', virtualConsole });
      window.eval(readFileSync(new URL(`standalone/${tag}.js`, dist), 'utf8'));
      window.document.body.innerHTML = `<${tag} width="80vw" autostart><score-hud></score-hud></${tag}>`;
      const element = window.document.body.firstChild;
      element.storageKey = 'test';
      for (const method of ['start', 'pause', 'resume', 'snapshot', 'focus', 'reset', 'remove']) {
        await element[method]?.();
      }
      await new Promise((resolve) => setTimeout(resolve));
      assert.deepEqual([complaints, element.storageKey, element.shadowRoot], [[], 'test', null]);
    });

    it("is left as it is written by Lit's server renderer", async () => {
      await import(new URL(`${tag}.js`, dist));
      const name = unsafeStatic(tag);
      // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html
      const page = collectResultSync(render(html`<${name} width="400">Needs JavaScript</${name}>`));
      assert.equal(page.replace(/<!--.*?-->/g, ''), `<${tag} width="400">Needs JavaScript</${tag}>`);
    });
  });
}
