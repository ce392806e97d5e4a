import { expect } from '@open-wc/testing';
import { openPage } from '../host-page/support/frames.js';
import { axeViolations } from '../support/axe.js';
import { failRequests, holdRequests, restoreRequests } from '../support/commands.js';
import {
  afterTest,
  clock,
  focused,
  logEvents,
  nextTask,
  part,
  press,
  textOf,
  until,
} from '../support/game.js';
import {
  cabinet,
  enter,
  gameIn,
  markup,
  mountLobby,
  push,
  readings,
  tap,
  useLobbies,
} from './support/lobby.js';
import { service } from './support/weather.js';

// Each test has a page of its own, since a page fetches a module only once.
async function freshLobby() {
  afterTest(restoreRequests);
  const view = await openPage();
  await view.host.import('/dist/arcade-lobby.js');
  view.document.body.innerHTML = markup('height="660"');
  await clock.realFrame();
  return [view.document.querySelector('arcade-lobby'), view];
}

const fetched = (view) => view.performance.getEntriesByType('resource').map(({ name }) => name);

describe("the lobby's loading", () => {
  useLobbies();

  it('fetches the main scene and the weather on the press, and a game only when it is chosen', async () => {
    const [lobby, view] = await freshLobby();
    const has = (pattern) => fetched(view).some((name) => pattern.test(name));
    expect(fetched(view).filter((name) => !name.startsWith(location.origin))).to.eql([]);
    expect([has(/lobby-main/), await service.requests(), localStorage.length]).to.eql([false, [], 0]);
    await enter(lobby);
    await until(async () => (await service.requests()).length);
    await push(lobby, 'Close');
    expect(has(/dist\/(sling-shooter|whack|sky|jetpack)|engine/)).to.equal(false);
    await tap(lobby, cabinet(lobby, 'Sky Bombardier'));
    await until(() => gameIn(lobby));
    expect([has(/dist\/sky/), has(/dist\/(sling-shooter|whack|jetpack)/)]).to.eql([true, false]);
  });

  it('shows only the steps that are done, and waits at the one that is not', async () => {
    const [lobby, view] = await freshLobby();
    await holdRequests('lobby-main');
    await press(lobby, 'Load Second Scene');
    const bar = part(lobby, 'progress');
    await press(lobby, 'Loading…');
    expect(['role', 'aria-valuenow', 'aria-valuemax'].map((name) => bar.getAttribute(name))).to.eql([
      'progressbar',
      '1',
      '4',
    ]);
    expect(textOf(bar)).to.equal('25%');
    const seen = [];
    new view.MutationObserver(() => seen.push(bar.getAttribute('aria-valuenow'))).observe(bar, {
      attributes: true,
    });
    await restoreRequests();
    await until(() => part(lobby, 'main'));
    expect(seen).to.eql(['2', '3', '4']);
  });

  it('says that the main scene failed to load, and loads it on a retry', async () => {
    const [lobby, view] = await freshLobby();
    const log = logEvents(view.document);
    await failRequests('lobby-main');
    await press(lobby, 'Load Second Scene');
    await until(() => part(lobby, 'error'));
    await press(lobby, 'Retry');
    await until(() => log.events.length === 2);
    expect(log.of('game-error').map(({ game, kind }) => `${game} ${kind}`)).to.eql([
      'arcade-lobby load',
      'arcade-lobby load',
    ]);
    await restoreRequests();
    await enter(lobby, 'Retry');
    expect([...view.host.problems]).to.eql([]);
  });

  it('says that a game failed to load, and loads it on a retry', async () => {
    const [lobby, view] = await freshLobby();
    const log = logEvents(view.document);
    await enter(lobby);
    await push(lobby, 'Close');
    await failRequests('dist/whack-a-mole');
    await tap(lobby, cabinet(lobby, 'Whack-a-Mole'));
    await until(() => part(lobby, 'error'));
    expect(log.of('game-error')[0].message).to.contain('<whack-a-mole> could not be loaded');
    expect(focused(view.document) === part(lobby, 'retry-button')).to.equal(true);
    await restoreRequests();
    await push(lobby, 'Retry');
    expect((await until(() => gameIn(lobby))).localName).to.equal('whack-a-mole');
  });

  it('stays among the cabinets when the player leaves before a game has arrived', async () => {
    const [lobby, view] = await freshLobby();
    await enter(lobby);
    await push(lobby, 'Close');
    await holdRequests('dist/whack-a-mole');
    await tap(lobby, cabinet(lobby, 'Whack-a-Mole'));
    await push(lobby, 'Games');
    await restoreRequests();
    await view.customElements.whenDefined('whack-a-mole');
    await nextTask();
    expect([!!gameIn(lobby), !!part(lobby, 'carousel')]).to.eql([false, true]);
  });

  it('lets the player in while the weather service keeps silent', async () => {
    await service.reply({ hang: 'head' });
    const [lobby] = await freshLobby();
    await enter(lobby);
    expect(Object.values(readings(lobby))).to.eql(Array(9).fill('Loading…'));
  });

  for (const method of ['reset', 'remove']) {
    it(`asks for no weather after ${method}() while it loads`, async () => {
      const [lobby, view] = await freshLobby();
      await holdRequests('lobby-main');
      await press(lobby, 'Load Second Scene');
      lobby[method]();
      await restoreRequests();
      await until(() => fetched(view).some((name) => name.includes('lobby-main')));
      await view.host.import(fetched(view).find((name) => name.includes('lobby-main')));
      await clock.realFrame();
      expect([!!part(lobby, 'main'), await service.requests(), [...view.host.problems]]).to.eql([
        false,
        [],
        [],
      ]);
    });
  }

  it('is clean under axe while it loads', async () => {
    afterTest(restoreRequests);
    await import('/dist/arcade-lobby.js');
    const lobby = await mountLobby();
    await holdRequests('lobby-main');
    await press(lobby, 'Load Second Scene');
    expect(part(lobby, 'progress')).to.exist;
    expect(await axeViolations(lobby)).to.eql([]);
  });
});
