import { expect } from '@open-wc/testing';
import { fixtures } from '../contract/fixtures.js';
import { sendKeys } from '../support/commands.js';
import {
  afterTest,
  click,
  EVENTS,
  logEvents,
  nextTask,
  part,
  render,
  until,
  warnings,
} from '../support/game.js';
import { openPage } from './support/frames.js';

const SOURCE = 'sling-shooter';

export function parentFrameSuite(driver) {
  const { markup, ready } = fixtures(driver);

  /** A game in a frame of this page, and the messages that the frame has posted here. */
  async function framed(postTo) {
    const view = await openPage({ scripts: [driver.standalone] });
    view.document.body.innerHTML = markup(`post-to="${postTo}" width="380" height="600"`);
    const game = view.document.body.firstChild;
    const posted = [];
    const onMessage = ({ source, data }) => source === view && posted.push(data);
    addEventListener('message', onMessage);
    afterTest(() => removeEventListener('message', onMessage));

    /** Messages keep their order, so when a last one has gone there and back, all before it have arrived. */
    async function delivered() {
      view.eval(`addEventListener('message', function reply({ data }) {
        if (data !== 'last') return;
        removeEventListener('message', reply);
        setTimeout(() => parent.postMessage('last', '*'));
      })`);
      view.postMessage('last', '*');
      await until(() => posted.includes('last'));
      posted.splice(posted.indexOf('last'), 1);
    }

    async function call(name) {
      view.postMessage({ source: SOURCE, call: name }, '*');
      await delivered();
    }
    return { view, game, posted, call, delivered };
  }

  describe('post-to', () => {
    it('takes the parent’s calls, and posts it every event but the requests', async () => {
      const { view, game, posted, call, delivered } = await framed(`${location.origin}/shop/?page=1`);
      const log = logEvents(game, EVENTS);
      await click(part(game, 'play-button'));
      await until(() => game.phase === 'playing');
      for (const [name, phase] of Object.entries({
        pause: 'paused',
        resume: 'playing',
        end: 'over',
        reset: 'ready',
        start: 'playing',
      })) {
        await call(name);
        expect(game.phase, name).to.equal(phase);
      }
      game.volume = 'loud';
      await until(() => log.types.includes('game-error'));
      await delivered();
      expect(log.types).to.eql([
        'game-start',
        'game-pause',
        'game-resume',
        'game-over',
        'game-start',
        'game-error',
      ]);
      const heard = log.events.map(({ type, detail }) => ({ source: SOURCE, type, detail }));
      expect(posted).to.eql(structuredClone(heard));
      expect(view.host.problems).to.eql([]);
    });

    it('posts a watched replay’s two events, and the refusal of a bad one', async () => {
      const { game, posted, call, delivered } = await framed(location.origin);
      await game.start();
      const replay = game.replay();
      await call('reset');
      posted.length = 0;
      await game.watch(replay);
      await call('reset');
      await game.watch('nonsense');
      await delivered();
      expect(posted.map(({ type }) => type)).to.eql(['replay-start', 'replay-end', 'game-error']);
      expect(posted[1].detail.score).to.equal(replay.score);
    });

    it('resumes and starts from a button of the parent’s, which has taken focus from the frame', async () => {
      const { view, game, call } = await framed(location.origin);
      const outside = render('<button style="position: fixed; top: 0; right: 0">Go</button>').firstChild;
      await click(part(game, 'play-button'));
      await click(outside);
      // A frame from another origin does not share its parent's gestures.
      Object.defineProperty(view.navigator, 'userActivation', { value: { isActive: false } });
      await until(() => game.phase === 'paused');
      for (const name of ['resume', 'start']) {
        await call(name);
        expect([game.phase, view.document.hasFocus()], name).to.eql(['playing', false]);
      }
    });

    it('gives the game the keys when the parent has focused the frame', async () => {
      const { view, game, call } = await framed(location.origin);
      view.focus();
      await call('start');
      await sendKeys({ press: 'Escape' });
      expect(game.phase).to.equal('paused');
    });

    for (const [name, postTo] of Object.entries({
      'another origin': 'https://shop.example',
      '*': '*',
      unset: '',
    })) {
      it(`neither posts nor listens when it is ${name}`, async () => {
        const { game, posted, call } = await framed(postTo);
        await game.start();
        await call('reset');
        expect([game.phase, posted]).to.eql(['playing', []]);
      });
    }

    it('ignores another frame of the right origin, other messages, and other methods', async () => {
      const { view, game, call } = await framed(location.origin);
      const sibling = await openPage({ height: 10 });
      sibling.target = view;
      const arrived = new Promise((resolve) => view.addEventListener('message', resolve));
      sibling.eval(`target.postMessage({ source: '${SOURCE}', call: 'start' }, '*')`);
      await arrived;
      for (const data of [null, 'start', { call: 'start' }]) view.postMessage(data, '*');
      await call('remove');
      expect([game.phase, game.isConnected, view.host.problems]).to.eql(['ready', true, []]);
      expect(view.host.warnings).to.have.length(1);
      expect(view.host.warnings[0]).to.include('start, pause, resume, end, reset');
    });

    it('stops listening when the element is removed', async () => {
      const { game, call } = await framed(location.origin);
      game.remove();
      await call('start');
      expect(game.phase).to.equal('ready');
    });

    it('keeps the origin of any URL, and says what is wrong with anything else', async () => {
      const game = await ready();
      const log = logEvents();
      for (const url of ['https://shop.example/', ' HTTPS://Shop.Example:443/a/*?b#c ']) {
        game.postTo = url;
        expect(game.postTo).to.equal('https://shop.example');
      }
      const MISTAKES = {
        '*': 'wildcard',
        'https://*.shop.example': 'wildcard',
        'shop.example': 'does not begin with https://',
        null: 'does not begin with https://',
        'https://a.example/ https://b.example/': 'not a single origin',
        'https://a.example/,https://b.example/': 'not a single origin',
        'https://shop.example:port': 'not a URL',
      };
      for (const [value, cause] of Object.entries(MISTAKES)) {
        game.postTo = value;
        await nextTask();
        expect(game.postTo).to.equal('');
        expect(log.of('game-error').at(-1)).to.include({ kind: 'attribute', attribute: 'post-to', value });
        expect(warnings.at(-1)).to.include(cause);
      }
    });
  });
}
