// Each lobby is in a page of its own, with an entry before it, so that no Back can leave the test's page.
import { expect } from '@open-wc/testing';
import { clockOf, openPage } from '../host-page/support/frames.js';
import { logEvents, part, press, until } from '../support/game.js';
import { choose, enter, gameIn, markup, push, settle, useLobbies } from './support/lobby.js';

async function visit(attributes) {
  const view = await openPage();
  await view.host.import('/dist/arcade-lobby.js');
  view.history.pushState({ route: 'before' }, '');
  view.history.pushState({ route: 'arcade' }, '');
  view.document.body.innerHTML = markup(`height="660" ${attributes}`);
  await clockOf(view.document.body).realFrame();
  const lobby = view.document.querySelector('arcade-lobby');
  const exits = logEvents(lobby, ['lobby-exit']);
  await enter(lobby);
  return { view, lobby, exits };
}

const isOnEntry = ({ history }) => 'arcadeLobby' in history.state;

/** Goes Back, and waits for that many steps through the history: the lobby may answer with one of its own. */
async function back(view, steps = 1) {
  const log = logEvents(view, ['popstate']);
  view.history.back();
  await until(() => log.types.length >= steps);
  await settle(view.document.querySelector('arcade-lobby'));
}

describe("the lobby and the browser's Back", () => {
  useLobbies();

  it('closes a window, then a game, then the main scene, and then is the page’s again', async () => {
    const { view, lobby, exits } = await visit('history');
    const { length } = view.history;
    expect(view.history.state.route).to.equal('arcade');
    await back(view, 2);
    expect(part(lobby, 'panel')).to.be.undefined;
    await choose(lobby, 'Whack-a-Mole');
    await push(lobby, 'Settings');
    await back(view, 2);
    expect([!!part(lobby, 'panel'), !!gameIn(lobby)]).to.eql([false, true]);
    await back(view, 2);
    expect([!!gameIn(lobby), !!part(lobby, 'main'), exits.types]).to.eql([false, true, []]);
    await back(view);
    expect([!!part(lobby, 'opening'), exits.types, view.history.length]).to.eql([
      true,
      ['lobby-exit'],
      length,
    ]);
    await back(view);
    expect(view.history.state).to.eql({ route: 'before' });
  });

  it('pauses a run and asks, and a second Back only closes the question', async () => {
    const { view, lobby } = await visit('history');
    await push(lobby, 'Close');
    const game = await choose(lobby, 'Whack-a-Mole');
    await press(game, 'Play');
    await until(() => game.phase === 'playing');
    await back(view, 2);
    expect([game.phase, !!part(lobby, 'question-panel')]).to.eql(['paused', true]);
    await back(view, 2);
    expect([game.phase, !!part(lobby, 'question-panel')]).to.eql(['paused', false]);
    await back(view, 2);
    await push(lobby, 'Leave');
    expect([game.phase, !!part(lobby, 'carousel')]).to.eql(['ready', true]);
  });

  it('steps off its entry before lobby-exit, so that a listener can navigate', async () => {
    const { view, lobby, exits } = await visit('history');
    const states = [];
    lobby.addEventListener('lobby-exit', () => states.push({ ...view.history.state }));
    await push(lobby, 'Close');
    await push(lobby, 'Exit');
    await until(() => exits.types.length);
    expect([states, !!part(lobby, 'opening')]).to.eql([[{ route: 'arcade' }], true]);
    await enter(lobby);
    expect(isOnEntry(view)).to.equal(true);
  });

  for (const [what, act] of Object.entries({
    'reset()': (lobby) => lobby.reset(),
    'losing the attribute': (lobby) => (lobby.history = false),
  })) {
    it(`gives its entry back on ${what}`, async () => {
      const { view, lobby, exits } = await visit('history');
      act(lobby);
      await until(() => !isOnEntry(view));
      expect([view.history.state.route, exits.types]).to.eql(['arcade', []]);
    });
  }

  it('takes no link within the page, or the way back from one, for a Back', async () => {
    const { view, lobby } = await visit('history');
    const log = logEvents(view, ['hashchange']);
    view.location.hash = 'elsewhere';
    await until(() => log.types.length);
    await back(view);
    expect([!!part(lobby, 'introduction-panel'), isOnEntry(view)]).to.eql([true, true]);
  });

  it('leaves the history alone without the attribute', async () => {
    const { view, lobby, exits } = await visit('');
    expect({ ...view.history.state }).to.eql({ route: 'arcade' });
    await back(view);
    expect(part(lobby, 'introduction-panel')).to.exist;
    await push(lobby, 'Close');
    await push(lobby, 'Exit');
    expect([view.history.state.route, exits.types]).to.eql(['before', ['lobby-exit']]);
  });
});
