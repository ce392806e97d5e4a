import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { assertNear, newRun, settingsOf } from '../support/runs.js';

/** `forms` lists each result, followed by ways to write it. */
function reads(name, forms) {
  for (const [expected, ...values] of forms) {
    it(`reads ${values.map((value) => JSON.stringify(value)).join(', ')} as ${expected}`, () => {
      for (const value of values) assert.equal(settingsOf({ [name]: value })[name], expected, `${value}`);
    });
  }
}

/** The message must name the setting, the value, the reason and what is accepted. */
function refuses(name, reason, values) {
  it(`refuses ${values.map((value) => JSON.stringify(value)).join(', ')}: ${reason}`, () => {
    for (const value of values) {
      const parts = [`${name}="${value}"`, reason, 'It accepts '];
      const says = ({ message }) => parts.every((part) => message.includes(part));
      assert.throws(() => newRun({ [name]: value }), says, `${value}`);
    }
  });
}

describe('a duration', () => {
  reads('spawnInterval', [
    [2, 2, '2', '2.', '+2', '02', '2s', '2 S', '2sec', '2 secs', '2 second', '0:02'],
    [2.5, 2.5, ' 2.5s ', '\t2.5\n', '2,5', '2,50 s', '2.500'],
    [0.5, '.5', ',5', '0,500', '500 MS'],
    [1.5, '1500ms', '1500 milliseconds', '1,5\u00a0s'],
    [3, '3 Seconds', '３'],
  ]);
  reads('timeLimit', [
    [120, '2min', '2 MIN', '2 minutes', '2:00'],
    [90, '1:30', '01:30', '1.5min', '1,5 min', '1 min 30 s'],
    [3600, '1h', '1 Hour', '60:00', '1:00:00'],
    [1800, '0.5 hours'],
  ]);
  refuses('spawnInterval', 'is not a duration', [
    'fast',
    's',
    '2 days',
    '2px',
    '50%',
    '1.2.3',
    '1 2',
    '0x10',
  ]);
  refuses('spawnInterval', 'is not a duration', ['1:5', '1:60', ':30', NaN, Infinity, true]);
  refuses('spawnInterval', 'decimals or thousands', ['1,500', '1,500ms', '12,000 ms']);
  refuses('spawnInterval', 'out of range', ['-1', '−1', '0', '9ms', '11min', '1e9']);
  refuses('spawnInterval', 'write 15000ms', ['15000', 15000]);
});

describe('a chance', () => {
  reads('circleChance', [
    [0.5, '50%', '50 %', ' 50% ', 0.5, '0,5', '.5', '50', 50],
    [0.125, '12.5%', '12,5 %', '12,5'],
    [1, '1', 1, '100', '100%'],
    [0.01, '1%'],
    [0.005, '0.5%'],
    [0.015, '1.5'],
    [0, '0', 0, '0%', '-0'],
  ]);
  refuses('circleChance', 'out of range', ['130%', '101', '-5%']);
  refuses('circleChance', 'is not a percentage', ['half', '%', '50%%', '1/2', '5s']);
  refuses('circleChance', 'decimals or thousands', ['1,500%']);
});

describe('a number', () => {
  reads('enemySpeed', [[62.5, 62.5, '62.5', ' 62,5 ']]);
  reads('fieldWidth', [[1000, '1000', '1e3', '1000px']]);
  refuses('fieldWidth', 'decimals or thousands', ['1,000']);
  refuses('enemySpeed', 'is not a number', ['quick', '50%', '4 0']);
});

describe('a whole number', () => {
  reads('lives', [[5, 5, '5', ' 5 ', '5.0']]);
  refuses('lives', 'is not a whole number', ['2.5', '2,5', 0.5]);
  refuses('lives', 'is not a number', ['three', false]);
});

describe('a keyword', () => {
  reads('difficulty', [['hard', 'hard', ' HARD ', 'Hard']]);
  refuses('difficulty', 'one of easy, medium, hard', ['har', 'very hard', 2]);
});

describe('a value in curly quotes', () => {
  reads('timeLimit', [[90, '”90″', '’90′', '“1:30”', '‘90s’', '„90“', '«\u00a090\u00a0»']]);
  reads('circleChance', [[0.5, '”50%”', '’0,5’']]);
  reads('enemySpeed', [[62.5, '”62.5″']]);
  reads('lives', [
    [5, '”5″', ' ’5′ '],
    [3, '””'],
  ]);
  reads('difficulty', [['hard', '”hard”', '‘Hard’']]);
  // A space ends an unquoted attribute, so this is all that is left of ”1 min”.
  refuses('timeLimit', 'is not a duration', ['”1', '1″']);

  it('is kept whole as a seed', () => {
    for (const seed of ['”a”', '‘a’', '””']) assert.equal(newRun({ seed }).replay().seed, seed);
  });
});

describe('a group of chances', () => {
  const SHAPES = ['circleChance', 'triangleChance'];
  const COLORS = ['greenChance', 'orangeChance', 'redChance'];
  const optionsOf = (names, values) => Object.fromEntries(names.map((name, index) => [name, values[index]]));

  const GROUPS = [
    ['gives the other shape the rest', SHAPES, ['0.8', null], [0.8, 0.2]],
    ['shares the rest in the default proportions', COLORS, [null, null, '50 %'], [0.3, 0.2, 0.5]],
    ['gives the last colour the rest', COLORS, ['10%', null, '20%'], [0.1, 0.7, 0.2]],
    ['leaves nothing once 100% is given', COLORS, ['70%', '30%', null], [0.7, 0.3, 0]],
    ['counts an empty member as unset', COLORS, ['', ' ', '50%'], [0.3, 0.2, 0.5]],
    ['scales three thirds to 100%', COLORS, ['33', '33', '33'], [1 / 3, 1 / 3, 1 / 3]],
    ['scales 98% up', SHAPES, ['49%', '49%'], [0.5, 0.5]],
    ['scales 102% down', COLORS, ['51%', '51%', '0'], [0.5, 0.5, 0]],
  ];
  for (const [title, names, given, expected] of GROUPS) {
    it(title, () => {
      const settings = settingsOf(optionsOf(names, given));
      names.forEach((name, index) => assertNear(settings[name], expected[index], 1e-6, name));
    });
  }

  const IMPOSSIBLE = [
    [COLORS, ['80%', null, '80%'], /greenChance="80%" \+ redChance="80%" adds up to 160%/],
    [COLORS, ['51%', '50%', null], /adds up to 101%/],
    [COLORS, ['0', '0', '0'], /adds up to 0%/],
    [SHAPES, ['48.9%', '49%'], /circleChance.* adds up to 97.9%/],
    [SHAPES, ['51.1%', '51%'], /triangleChance.* adds up to 102.1%/],
  ];
  for (const [names, given, message] of IMPOSSIBLE) {
    it(`refuses ${given.filter(Boolean).join(' + ')}`, () => {
      assert.throws(() => newRun(optionsOf(names, given)), message);
    });
  }

  it('always makes 100%, in settings that resolve to themselves', () => {
    const percent = fc.integer({ min: 0, max: 5000 }).map((value) => `${value / 100}%`);
    const property = fc.property(percent, fc.option(percent, { freq: 2 }), (greenChance, redChance) => {
      const settings = settingsOf({ greenChance, redChance });
      assertNear(settings.greenChance + settings.orangeChance + settings.redChance, 1);
      assert.deepEqual(settingsOf(settings), settings);
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

describe('any setting', () => {
  const defaults = settingsOf();
  const names = Object.keys(defaults);

  it('has its default when empty, null or undefined', () => {
    for (const value of ['', '  ', null, undefined]) {
      assert.deepEqual(settingsOf(Object.fromEntries(names.map((name) => [name, value]))), defaults);
    }
  });

  it('refuses what is neither text nor a number', () => {
    for (const value of [{}, [5], () => 5, Symbol('5'), Object.create(null)]) {
      assert.throws(() => newRun({ lives: value }), /lives=/);
    }
  });

  it('either takes any text as a finite value or refuses it by name', () => {
    const pieces = fc.constantFrom(...'0159.,:-+e% ', 'ms', 's', 'min', 'h', '00');
    const texts = fc.oneof(fc.string(), fc.string({ unit: pieces, maxLength: 5 }));
    const property = fc.property(fc.constantFrom(...names), texts, (name, text) => {
      let value;
      try {
        value = settingsOf({ [name]: text })[name];
      } catch (error) {
        return error instanceof RangeError && error.message.startsWith(`${name}=`);
      }
      return typeof defaults[name] === 'string' || (Number.isFinite(value) && value >= 0);
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});
