import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Translator } from '../../src/text/translator.ts';

globalThis.document = { defaultView: { Event }, dispatchEvent() {} };
await Promise.all(['ar', 'de', 'pl'].map((name) => import(`../../src/locales/${name}.ts`)));

/** The translator of an element that stands under that `lang`. */
function translatorFor(lang, messages = {}) {
  const host = { addController() {}, getRootNode: () => ({}), closest: () => ({ getAttribute: () => lang }) };
  const english = () => [{ 'contest.tries': '{count} tries', 'contest.tries.one': '{count} try' }];
  return new Translator(host, {
    replacements: () => messages,
    sections: ['game-contest', 'arcade-lobby'],
    english,
  });
}

const triesIn = (translator, ...counts) => counts.map((count) => translator.text('contest.tries', { count }));

it('a count chooses its language’s form', () => {
  assert.deepEqual(triesIn(translatorFor('de'), 1, 1000), [
    'Heute noch 1 Versuch',
    'Heute noch 1.000 Versuche',
  ]);
  const nouns = triesIn(translatorFor('pl'), 1, 2, 5, 12, 22).map((text) => text.match(/prób\p{L}*/u)[0]);
  assert.deepEqual(nouns, ['próba', 'próby', 'prób', 'prób', 'próby']);
  const ages = [1, 2, 3, 11].map((count) => translatorFor('ar-MA').text('weather.hours-old', { count }));
  assert.deepEqual(ages, ['قبل ساعة', 'قبل ساعتين', 'قبل 3 ساعات', 'قبل 11 ساعة']);
});

it('English keeps its own rules on a page in a language that is not loaded', () => {
  // In Russian, 21 takes the singular.
  assert.deepEqual(triesIn(translatorFor('ru'), 1, 21), ['1 try', '21 tries']);
});

it('a host’s text is not mixed with a language’s forms', () => {
  const translator = translatorFor('de', { 'contest.tries': 'Rest: {count}' });
  assert.deepEqual(triesIn(translator, 1, 2), ['Rest: 1', 'Rest: 2']);
});

it('a host’s own forms follow the page’s language', () => {
  const translator = translatorFor('ru', {
    'contest.tries': '{count} попыток',
    'contest.tries.one': '{count} попытка',
  });
  assert.deepEqual(triesIn(translator, 5, 21), ['5 попыток', '21 попытка']);
});

it('the last number of a text decides', () => {
  const translator = translatorFor('en', {
    goal: '{count} of {needed} cities',
    'goal.one': '{count} of {needed} city',
  });
  assert.equal(translator.text('goal', { count: 1, needed: 6 }), '1 of 6 cities');
  assert.equal(translator.text('goal', { count: 0, needed: 1 }), '0 of 1 city');
});
