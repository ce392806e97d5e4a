import { expect } from '@open-wc/testing';
import { clockOf, openPage } from '../host-page/support/frames.js';
import { installClock } from '../support/clock.js';
import { sendKeys } from '../support/commands.js';
import { button, logEvents, part, press, textOf, until } from '../support/game.js';
import {
  cabinet,
  card,
  choose,
  columns,
  enter,
  inCentre,
  isOn,
  markup,
  push,
  readings,
  settle,
  tap,
  untilAnswered,
  useLobbies,
} from './support/lobby.js';
import { service } from './support/weather.js';

const BUILDS = { entry: '/dist/arcade-lobby.js', standalone: '/dist/standalone/arcade-lobby.js' };

async function showLobby(view, file) {
  await view.host.import(file);
  view.document.body.innerHTML = markup('height="660"');
  await clockOf(view.document.body).realFrame();
  return view.document.querySelector('arcade-lobby');
}

function reload(view) {
  const frame = view.frameElement;
  return new Promise((resolve) => {
    frame.onload = resolve;
    view.location.reload();
  });
}

describe('a visit to the lobby', () => {
  useLobbies();

  for (const [build, file] of Object.entries(BUILDS)) {
    it(`plays a game, removes cards, reloads, and finds the scene as it was left, from the ${build} file`, async () => {
      const view = await openPage();
      let lobby = await showLobby(view, file);
      const log = logEvents(view.document, ['score', 'game-over', 'game-error']);
      await enter(lobby);
      await push(lobby, 'Close');
      await untilAnswered(lobby);

      const game = await choose(lobby, 'Whack-a-Mole');
      const clock = clockOf(game);
      game.timeLimit = 10;
      await press(game, 'Play');
      await until(() => game.phase === 'playing');
      while (!game.score) {
        while (!game.snapshot().entities.length) clock.frame();
        await sendKeys({ press: 'qweasdzxc'[game.snapshot().entities.at(-1).hole] });
        clock.advance(0.05);
      }
      clock.advance(11, 10);
      const [{ score }] = log.of('game-over');
      expect(log.of('score').at(-1)).to.include({ game: 'whack-a-mole', score });
      await push(lobby, 'Games');
      expect(textOf(cabinet(lobby, 'Whack-a-Mole'))).to.equal(`Whack-a-Mole Best ${score}`);

      await tap(lobby, card(lobby, 'London'));
      await tap(lobby, card(lobby, 'São Paulo'));
      await push(lobby, 'Stop scrolling');
      await push(lobby, 'Next game');
      await push(lobby, 'Settings');
      await push(lobby, 'Music');
      const weather = readings(lobby);
      expect([...view.host.problems, ...log.of('game-error')]).to.eql([]);

      await reload(view);
      installClock(view);
      lobby = await showLobby(view, file);
      expect(part(lobby, 'main')).to.be.undefined;
      await enter(lobby);
      await settle(lobby);
      expect([isOn(lobby, 'Music'), isOn(lobby, 'Sound effects')]).to.eql([false, true]);
      expect(columns(lobby)).to.eql([
        ['Cairo', 'Reykjavík'],
        ['New York', 'Nairobi'],
        ['Tokyo', 'Mumbai', 'Sydney'],
      ]);
      expect(inCentre(lobby)).to.equal('Sky Bombardier');
      expect(button(lobby, 'Start scrolling')).to.exist;
      expect(textOf(cabinet(lobby, 'Whack-a-Mole'))).to.equal(`Whack-a-Mole Best ${score}`);
      expect(readings(lobby)).to.eql(weather);
      expect(await service.requests()).to.have.length(1);
    }).timeout(60_000);
  }
});
