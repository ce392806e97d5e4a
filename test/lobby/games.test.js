import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { openPage } from '../host-page/support/frames.js';
import { listen, replace, watchAudio, watchLoops } from '../host-page/support/spies.js';
import { axeViolations } from '../support/axe.js';
import { sendKeys } from '../support/commands.js';
import {
  button,
  clock,
  focused,
  isShown,
  logEvents,
  nameOf,
  part,
  play,
  press,
  textOf,
  until,
} from '../support/game.js';
import {
  arrive,
  cabinet,
  choose,
  enter,
  gameIn,
  inCentre,
  isOn,
  mountLobby,
  push,
  scoreIn,
  settle,
  stored,
  useLobbies,
} from './support/lobby.js';

const saveBest = (key, best) =>
  localStorage.setItem(
    `sling-shooter:${key}`,
    JSON.stringify({ version: 1, best, achievements: [], choices: { muted: true } }),
  );

/** Collects the levels that the music is faded to, with each fade's time constant. */
function watchFades() {
  const fades = [];
  const { setTargetAtTime } = AudioParam.prototype;
  replace(AudioParam.prototype, 'setTargetAtTime', function (level, at, slowness) {
    fades.push(level);
    expect(slowness).to.be.above(0.1);
    return setTargetAtTime.call(this, level, at, slowness);
  });
  return fades;
}

const moleCabinet = (lobby) => textOf(cabinet(lobby, 'Whack-a-Mole'));

async function flip(lobby, ...names) {
  for (const name of ['Settings', ...names, 'Close']) await push(lobby, name);
}

describe("the lobby's games", () => {
  useLobbies();

  for (const name of ['Sling Shooter', 'Whack-a-Mole', 'Sky Bombardier', 'Jetpack Run']) {
    it(`opens ${name} to fill the room, passes its events out, and ends its run on leaving`, async () => {
      const lobby = await arrive(`games="${name.toLowerCase().replace(' ', '-')}"`);
      const log = logEvents(lobby);
      const game = await choose(lobby, name);
      expect([game.offsetWidth, game.offsetHeight]).to.eql([390, 720 - part(lobby, 'header').offsetHeight]);
      await play(game);
      await push(lobby, 'Games');
      await push(lobby, 'Leave');
      expect([log.types, game.phase, clock.pending, inCentre(lobby)]).to.eql([
        ['game-start', 'game-pause'],
        'ready',
        0,
        name,
      ]);
    });
  }

  it('shows each best score under any rules, in the language of the page', async () => {
    saveBest('sling-shooter:hall', { 'mode=classic': 40, 'mode=arcade': 12_500 });
    saveBest('sling-shooter:default', { 'mode=arcade': 99_999 });
    const lobby = await arrive('storage-key="hall" lang="de"');
    expect(textOf(cabinet(lobby, 'Sling Shooter'))).to.equal('Sling Shooter Best 12.500');
  });

  for (const attributes of ['', 'no-storage']) {
    it(`shows the bests of the storage key that it has now ${attributes}`, async () => {
      const lobby = await arrive(attributes);
      const game = await choose(lobby, 'Whack-a-Mole');
      game.timeLimit = 10;
      await play(game);
      const score = await scoreIn(game);
      clock.advance(11, 10);
      await push(lobby, 'Games');
      const seen = [];
      for (const key of ['other', 'default']) {
        lobby.storageKey = key;
        await settle(lobby);
        seen.push(moleCabinet(lobby));
      }
      expect(seen).to.eql(['Whack-a-Mole Best 0', `Whack-a-Mole Best ${score}`]);
    });
  }

  it("reads no records while it turns, and takes up another tab's", async () => {
    const lobby = await arrive();
    const { getItem } = Storage.prototype;
    const keys = [];
    replace(Storage.prototype, 'getItem', function (key) {
      keys.push(key);
      return getItem.call(this, key);
    });
    await push(lobby, 'Next game');
    expect(keys.filter((key) => !key.includes('arcade-lobby'))).to.eql([]);
    const otherTab = await openPage();
    const records = { version: 1, best: { a: 70 }, achievements: [], choices: {} };
    otherTab.localStorage.setItem('sling-shooter:whack-a-mole:default', JSON.stringify(records));
    await until(() => moleCabinet(lobby) === 'Whack-a-Mole Best 70');
  });

  it('hands its storage key and its messages to a game that it makes', async () => {
    const lobby = await arrive(
      `storage-key="hall" messages='{"play": "Los", "cabinet.whack-a-mole": "Maulwurf"}'`,
    );
    const game = await choose(lobby, 'Maulwurf');
    expect([game.storageKey, textOf(part(game, 'title')), !!button(game, 'Los')]).to.eql([
      'hall',
      'Maulwurf',
      true,
    ]);
  });

  it('uses a child with its own attributes, and shows no other child', async () => {
    saveBest('jetpack-run:mine', { a: 70 });
    const lobby = await arrive(
      '',
      '<p>Fallback</p><whack-a-mole></whack-a-mole><jetpack-run difficulty="hard" storage-key="mine"></jetpack-run>',
    );
    expect([...lobby.children].map(isShown)).to.eql([false, false, false]);
    await push(lobby, 'Previous game');
    expect(textOf(cabinet(lobby, 'Jetpack Run'))).to.equal('Jetpack Run Best 70');
    const game = await choose(lobby, 'Jetpack Run');
    expect([game === lobby.lastChild, game.settings.difficulty]).to.eql([true, 'hard']);
    expect([...lobby.children].map(isShown)).to.eql([false, false, true]);
  });

  it('pauses a run behind the settings, and ends it on Exit', async () => {
    const lobby = await arrive();
    const game = await choose(lobby, 'Whack-a-Mole');
    await play(game);
    await flip(lobby);
    expect(game.phase).to.equal('paused');
    await press(game, 'Resume');
    await push(lobby, 'Exit');
    await push(lobby, 'Leave');
    expect([game.phase, clock.pending]).to.eql(['ready', 0]);
    await enter(lobby);
    expect([!!gameIn(lobby), inCentre(lobby)]).to.eql([false, 'Whack-a-Mole']);
  });

  describe('the question before a run is left', () => {
    async function inRun(attributes) {
      const lobby = await arrive(attributes);
      const game = await choose(lobby, 'Whack-a-Mole');
      await play(game);
      return { lobby, game };
    }

    for (const name of ['Games', 'Exit']) {
      it(`pauses the run on ${name}, and keeps it on Stay or Escape`, async () => {
        const { lobby, game } = await inRun();
        const log = logEvents(lobby, ['lobby-exit', 'game-over']);
        for (const answer of [() => push(lobby, 'Stay'), () => sendKeys({ press: 'Escape' })]) {
          await push(lobby, name);
          expect([game.phase, nameOf(focused()), stored().window]).to.eql(['paused', 'Stay', 'none']);
          await answer();
          await settle(lobby);
          expect([game.phase, nameOf(focused()), !!part(lobby, 'question-panel')]).to.eql([
            'paused',
            'Resume',
            false,
          ]);
        }
        expect(log.types).to.eql([]);
      });
    }

    it('is clean under axe, and fires lobby-exit on Leave after Exit', async () => {
      const { lobby } = await inRun('width="280" height="500"');
      const log = logEvents(lobby, ['lobby-exit', 'game-over']);
      await push(lobby, 'Exit');
      expect(await axeViolations(lobby)).to.eql([]);
      await push(lobby, 'Leave');
      expect([log.types, nameOf(focused())]).to.eql([['lobby-exit'], 'Load Second Scene']);
      await enter(lobby);
      expect(part(lobby, 'panel')).to.be.undefined;
    }).timeout(60_000);

    it('goes with a game that the host takes off the list', async () => {
      const { lobby } = await inRun();
      await push(lobby, 'Games');
      lobby.games = 'sling-shooter';
      await settle(lobby);
      expect([!!part(lobby, 'panel'), nameOf(focused())]).to.eql([false, 'Sling Shooter Best 0']);
    });

    for (const attributes of ['', 'no-storage']) {
      for (const presses of [
        ['Games', 'Leave'],
        ['Pause', 'Menu', 'Games'],
      ]) {
        it(`shows a record on the cabinet after ${presses.join(', ')} ${attributes}`, async () => {
          const { lobby, game } = await inRun(attributes);
          const score = await scoreIn(game);
          for (const name of presses) await push(lobby, name);
          expect(moleCabinet(lobby)).to.equal(`Whack-a-Mole Best ${score}`);
        });
      }
    }
  });

  it('closes a game that the host takes off the list', async () => {
    const lobby = await arrive();
    await choose(lobby, 'Whack-a-Mole');
    lobby.games = 'sling-shooter';
    await settle(lobby);
    expect([!!gameIn(lobby), inCentre(lobby)]).to.eql([false, 'Sling Shooter']);
  });

  describe('sound', () => {
    it('has a game’s own tune play in place of its own, on one switch', async () => {
      const loops = watchLoops();
      const channels = () => [...loops].map(({ buffer }) => buffer.numberOfChannels);
      const lobby = await arrive('games="jetpack-run"', '<jetpack-run mode="dash"></jetpack-run>');
      const game = await choose(lobby, 'Jetpack Run');
      expect([game.music, channels()]).to.eql([true, [1]]);
      await play(game);
      await until(() => {
        clock.frame(1);
        return channels().join() === '5';
      });
      await press(game, 'Pause');
      await press(game, 'Music');
      expect([game.music, stored().music]).to.eql([false, false]);
      await flip(lobby, 'Music');
      expect(game.music).to.equal(true);
    });

    it('fades the music in, down under a game, out in a pause, and out on the switch or Exit', async () => {
      const fades = watchFades();
      const lobby = await arrive();
      await flip(lobby, 'Music', 'Music');
      const game = await choose(lobby, 'Whack-a-Mole');
      await play(game);
      await press(game, 'Pause');
      await press(game, 'Resume');
      await push(lobby, 'Exit');
      await push(lobby, 'Leave');
      expect(fades).to.eql([1, 0, 1, 0.45, 0, 0.45, 0]);
    });

    it('makes no audio context before the press, or with both switches off', async () => {
      const first = await arrive();
      await flip(first, 'Music', 'Sound effects');
      first.remove();
      const contexts = watchAudio();
      const lobby = await mountLobby();
      await enter(lobby);
      await push(lobby, 'Next game');
      await play(await choose(lobby, 'Whack-a-Mole'));
      expect(contexts).to.have.length(0);
    });

    it('lets an interrupted context go, and plays again at the next press', async () => {
      const contexts = watchAudio();
      const lobby = await arrive();
      const interrupted = contexts.at(-1);
      replace(interrupted, 'state', 'interrupted');
      interrupted.dispatchEvent(new Event('statechange'));
      expect(interrupted.released).to.equal(true);
      const fades = watchFades();
      await push(lobby, 'Next game');
      expect([fades, contexts.at(-1).released]).to.eql([[1], false]);
    });

    it('carries on where no audio context can be made', async () => {
      replace(window, 'AudioContext', undefined);
      const log = logEvents();
      const lobby = await arrive();
      await flip(lobby, 'Music', 'Music');
      expect([inCentre(lobby), log.types]).to.eql(['Sling Shooter', []]);
    });

    it('mutes and unmutes a game with the effects switch, whatever the game had saved', async () => {
      saveBest('whack-a-mole:default', {});
      const lobby = await arrive();
      const game = await choose(lobby, 'Whack-a-Mole');
      const seen = [game.muted];
      for (let i = 0; i < 2; i++) await flip(lobby, 'Sound effects').then(() => seen.push(game.muted));
      expect(seen).to.eql([false, true, false]);
    });

    it('leaves a child muted if the host wrote it so', async () => {
      const lobby = await arrive('', '<whack-a-mole muted></whack-a-mole>');
      const game = await choose(lobby, 'Whack-a-Mole');
      await flip(lobby, 'Sound effects', 'Sound effects');
      expect(game.muted).to.equal(true);
    });

    for (const music of [true, false]) {
      it(`leaves the music ${music ? 'on' : 'off'} as it was, when a mute is undone on a later visit`, async () => {
        const first = await arrive();
        if (!music) await flip(first, 'Music');
        await press(await choose(first, 'Whack-a-Mole'), 'Mute');
        first.remove();
        const lobby = await arrive();
        await press(await choose(lobby, 'Whack-a-Mole'), 'Mute');
        await push(lobby, 'Settings');
        expect([isOn(lobby, 'Music'), isOn(lobby, 'Sound effects')]).to.eql([music, true]);
      });
    }

    it("works both switches from a game's Mute button, unless the page cancels it", async () => {
      const lobby = await arrive();
      const game = await choose(lobby, 'Whack-a-Mole');
      async function muteAndLook() {
        await press(game, 'Mute');
        await push(lobby, 'Settings');
        const seen = [isOn(lobby, 'Music'), isOn(lobby, 'Sound effects'), game.muted];
        await push(lobby, 'Close');
        return seen;
      }
      expect(await muteAndLook()).to.eql([false, false, true]);
      expect(await muteAndLook()).to.eql([true, true, false]);
      listen(document, 'mute-request', (event) => event.preventDefault());
      expect(await muteAndLook()).to.eql([true, true, false]);
    });
  });
});
