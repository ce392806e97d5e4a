import { expect } from '@open-wc/testing';
// One language comes before the elements, and the others after them.
import '../../dist/locales/de.js';
import '../../dist/arcade-lobby.js';
import '../../dist/sling-shooter.js';
import '../../dist/whack-a-mole.js';
import '../../dist/locales/ar.js';
import '../../dist/locales/pl.js';
import { openPage } from '../host-page/support/frames.js';
import { choose, enter, mountLobby, tap, useLobbies } from '../lobby/support/lobby.js';
import { clock, descendants, mount, nextTask, part, render, textOf, until } from '../support/game.js';
import { sectionsOf } from './faults.js';

const playText = (game) => textOf(part(game, 'play-button'));
const directionOf = (element) => getComputedStyle(element).direction;
const says = (root, text) =>
  descendants(root).some((element) => element.getAttribute('aria-label')?.includes(text));

describe('languages', () => {
  useLobbies();

  it('are chosen by the nearest lang, and each element has its own', async () => {
    const langs = ['de', 'de-AT', 'DE_ch', 'pl', 'en-GB', 'sv', 'den', '', '{{ lang }}'];
    const games = langs.map((lang) => `<sling-shooter lang="${lang}"></sling-shooter>`);
    const box = render(`<div lang="pl">${games.join('')}<p><whack-a-mole></whack-a-mole></p></div>`);
    await clock.realFrame();
    const polish = sectionsOf('pl').games.play;
    expect([...box.querySelectorAll('sling-shooter, whack-a-mole')].map(playText)).to.eql([
      ...['Spielen', 'Spielen', 'Spielen', polish],
      ...['Play', 'Play', 'Play', 'Play', 'Play'],
      polish,
    ]);
  });

  it('follow a change of lang in a run, through a shadow root, and a move', async () => {
    const outer = render('<div></div><div lang="de"></div>');
    const root = outer.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = '<sling-shooter></sling-shooter>';
    const game = root.firstChild;
    await game.start();
    game.pause();
    const shown = async () => {
      await nextTask();
      const resume = part(game, 'resume-button');
      return [textOf(resume), resume.closest('[lang]').lang, directionOf(resume)];
    };
    expect(await shown()).to.eql(['Resume', 'en', 'ltr']);
    outer.lang = 'ar';
    expect(await shown()).to.eql([sectionsOf('ar').games.resume, 'ar', 'rtl']);
    outer.lang = 'sv';
    expect(await shown()).to.eql(['Resume', 'en', 'ltr']);
    outer.lastChild.append(game);
    expect(await shown()).to.eql(['Weiter', 'de', 'ltr']);
  });

  it('reach an element that is already showing', async () => {
    const game = await mount('<sling-shooter lang="fr-CA"></sling-shooter>');
    expect(playText(game)).to.equal('Play');
    await import('../../dist/locales/fr.js');
    await nextTask();
    expect(playText(game)).to.equal('Jouer');
  });

  for (const files of [
    ['locales/de.js', 'whack-a-mole.js'],
    ['whack-a-mole.js', 'locales/de.js'],
  ]) {
    it(`work from the standalone files ${files.join(', then ')}`, async () => {
      const { document } = await openPage({ scripts: files.map((file) => `/dist/standalone/${file}`) });
      document.documentElement.lang = 'de';
      const game = document.body.appendChild(document.createElement('whack-a-mole'));
      await until(() => part(game, 'play-button'));
      expect([playText(game), textOf(part(game, 'title'))]).to.eql(['Spielen', 'Hau den Maulwurf']);
    });
  }

  it('give way to messages, key by key', async () => {
    const game = await mount(`<whack-a-mole lang="de" messages='{"play": "Los"}'></whack-a-mole>`);
    expect([playText(game), textOf(part(game, 'title'))]).to.eql(['Los', 'Hau den Maulwurf']);
  });

  it('keep their own direction in a page that runs the other way', async () => {
    const game = await mount('<div dir="rtl"><sling-shooter lang="de"></sling-shooter></div>');
    expect(directionOf(part(game, 'play-button'))).to.equal('ltr');
    game.lang = 'he';
    await nextTask();
    expect(directionOf(part(game, 'play-button'))).to.equal('rtl');
  });

  it('leave each game in the lobby its own hint and instructions', async () => {
    const lobby = await mountLobby('lang="de-AT" games="whack-a-mole sling-shooter"');
    await enter(lobby, 'Hereinspaziert');
    await tap(lobby, part(lobby, 'close-button'));
    for (const tag of ['whack-a-mole', 'sling-shooter']) {
      const texts = sectionsOf('de')[tag];
      const game = await choose(lobby, texts.title);
      game.mode = 'classic';
      await game.start();
      await nextTask();
      expect(textOf(part(game, 'hint'))).to.include(texts.hint);
      expect(says(game, texts.instructions), texts.instructions).to.equal(true);
      game.reset();
      await tap(lobby, part(lobby, 'back-button'));
    }
  });
});
