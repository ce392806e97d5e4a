import { itIf } from '../support/driver.js';
import { until } from '../support/game.js';
import { openPage } from './support/frames.js';
import { tour } from './support/tour.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'";
const SCRIPTS_ONLY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";

export function policySuite(driver) {
  function addControls(game) {
    const overlay = game.appendChild(game.ownerDocument.createElement('pause-overlay'));
    overlay.setAttribute('controls', 'difficulty volume width');
  }

  describe('Policy', () => {
    it('is enforced and reported in these pages', async () => {
      const view = await openPage({ policy: STRICT });
      view.document.body.setAttribute('style', 'color: red');
      await until(() => view.host.problems.length);
    });

    for (const policy of [STRICT, `${SCRIPTS_ONLY}; trusted-types lit-html`]) {
      it(`lets the module play under ${policy}`, async () => {
        const view = await openPage({ policy });
        await view.host.import(driver.entry);
        await tour(view, driver, addControls);
      });
    }

    const names = driver.hasPrivateLit ? 'sling-shooter' : "lit-html 'allow-duplicates'";
    for (const policy of [STRICT, `${SCRIPTS_ONLY}; trusted-types ${names}`]) {
      it(`lets the standalone file play, even if loaded twice, under ${policy}`, async () => {
        const view = await openPage({ policy, scripts: [driver.standalone, driver.standalone] });
        await tour(view, driver, addControls);
      });
    }

    itIf(driver.hasPrivateLit)("leaves the name lit-html to the page's own Lit", async () => {
      const policy = `${STRICT}; trusted-types lit-html sling-shooter`;
      const view = await openPage({ policy, scripts: [driver.standalone] });
      await view.host.import('/node_modules/lit-html/lit-html.js');
      await tour(view, driver);
    });
  });
}
