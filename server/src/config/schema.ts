// What contests.yaml may hold. Every value arrives as text, so that YAML's guesses cannot turn the code 007 into 7.
import { DateTime, Duration, IANAZone } from 'luxon';
import { z } from 'zod';
import { rulesOf, type OwnGame } from '../games.js';

const LONGEST_RUN_SECONDS = 600;
/** What a contest, a prize or a field may be called. */
const ID = /^[a-z\d][\w-]{0,63}$/i;

const list = <Item extends z.ZodType>(item: Item) =>
  z.array(item, 'must be a list, such as [one, two]').default([]);

const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      `${code === 'unrecognized_keys' ? 'is not known here' : 'must hold keys with their values'}. The keys are ${Object.keys(shape).join(', ')}`,
  });

/** A single value. `accepts` completes "It accepts …". */
function value<Result>(accepts: string, read: (text: string) => Result | undefined) {
  return z.unknown().transform((given, context) => {
    const result = typeof given === 'string' ? read(given.trim()) : undefined;
    if (result !== undefined) return result;
    const found = typeof given === 'string' ? `cannot be "${given.slice(0, 60)}"` : 'must be a single value';
    context.addIssue(`${given === undefined ? 'is missing' : found}. It accepts ${accepts}`);
    return z.NEVER;
  });
}

const matching = (pattern: RegExp, accepts: string) => value(accepts, (text) => pattern.exec(text)?.[0]);

const keyword = <const Word extends string>(...words: Word[]) =>
  value(words.join(', '), (text) => words.find((word) => word === text.toLowerCase()));

const text = (most: number) =>
  matching(new RegExp(`^[^\\0]{1,${most}}$`), `text of up to ${most} characters`);

const count = (least: number) =>
  value(`a whole number from ${least}, in plain digits`, (text) =>
    /^\d{1,9}$/.test(text) && Number(text) >= least ? Number(text) : undefined,
  );

const id = matching(ID, 'up to 64 of the letters a to z, digits, - and _');
const flag = value('true, false', (text) => z.stringbool().safeParse(text).data);
const webAddress = (text: string) => (/^https?:\/\//i.test(text) ? URL.parse(text) : null);
const link = value('an address such as https://shop.example/terms', (text) => webAddress(text)?.href);

const origin = value('a site with no path, such as https://shop.example, or "*" for any', (text) => {
  if (text === '*') return text;
  const url = webAddress(text);
  return url?.pathname === '/' && !url.host.includes('*') ? url.origin : undefined;
});

const timeZone = value('a name such as Europe/Berlin or UTC', (text) =>
  IANAZone.isValidZone(text) ? text : undefined,
);

const moment = value('a date such as 2027-06-01, or one with a time such as 2027-06-01 09:00', (text) => {
  const iso = text.replace(/ +/, 'T').replaceAll(' ', '');
  return /^\d{4}-\d\d-\d\d(T|$)/.test(iso) && DateTime.fromISO(iso).isValid ? iso : undefined;
});

const UNITS = { s: 'seconds', m: 'minutes', h: 'hours' } as const;

const milliseconds = value('a duration such as 90s, 30min or 2h', (text) => {
  const [, amount, unit = 's'] =
    /^(\d{1,6}(?:\.\d+)?) *(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)?$/.exec(text.toLowerCase()) ??
    [];
  if (!Number(amount)) return undefined;
  return Math.round(
    Duration.fromObject({ [UNITS[unit[0] as keyof typeof UNITS]]: Number(amount) }).toMillis(),
  );
});

const pairs = (name: z.ZodString) =>
  z.record(name, text(2000), 'must hold names with their values').default({});

/** Refuses a list in which two items have the same value of that key. */
function unique<Item>(key: keyof Item & string) {
  return (items: Item[], context: z.RefinementCtx) => {
    const index = items.findIndex((item, at) => items.findIndex((other) => other[key] === item[key]) < at);
    if (index < 0) return;
    context.addIssue({ code: 'custom', path: [index, key], message: 'is used twice. Each needs its own' });
  };
}

const prize = section({
  id,
  score: count(0),
  text: text(200),
  /** One code for every winner, or `none`. Without it, each gets their own from the uploads. */
  code: text(200).optional(),
});

const field = section({
  name: id,
  type: keyword('text', 'email', 'checkbox').default('text'),
  label: text(500).optional(),
  required: flag.default(false),
}).transform((field) => ({ ...field, label: field.label ?? field.name }));

/** No tag has a dot or a slash. */
export const isPath = (game: string) => /[./\\]/.test(game);

/** What came of importing each module, by the path that the file gives. */
export type OwnGames = Map<string, OwnGame | Error>;

const script = value(
  'a path such as /files/game.js, or an address such as https://shop.example/game.js',
  (text) => (/^(\.?\/)?files\/./.test(text) ? text.replace(/^\.?\//, '') : webAddress(text)?.href),
);

const writtenContest = section({
  title: text(200).optional(),
  game: value(
    'the tag of a game, such as sling-shooter or whack-a-mole, or the path of your own rules, such as ./rules.js',
    (text) => (isPath(text) ? text : text.toLowerCase()),
  ),
  /** A whole address, or one from the server's root. */
  script: script.optional(),
  settings: pairs(z.string()),
  attributes: pairs(z.string().regex(/^(?!on)[a-z][a-z\d-]*$/)),
  opens: moment.optional(),
  closes: moment.optional(),
  timeZone: timeZone.default('UTC'),
  board: keyword('all', 'daily', 'weekly').default('all'),
  seed: keyword('fresh', 'daily').default('fresh'),
  triesPerDay: count(1).optional(),
  /** Beyond a run's length. */
  ticketLasts: milliseconds.default(3_600_000),
  players: keyword('anonymous', 'signed-in').default('anonymous'),
  assists: flag.default(false),
  termsUrl: link.optional(),
  privacyUrl: link.optional(),
  prizes: list(prize).superRefine(unique('id')).superRefine(unique('score')),
  fields: list(field).superRefine(unique('name')),
  origins: list(origin),
});

const camelCase = (name: string) => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Turns dates into instants and settings into rules, and checks what no single value shows. */
function toContest(
  { game, settings, ...written }: z.output<typeof writtenContest>,
  ownGames: OwnGames,
  context: z.RefinementCtx,
) {
  function refuse(path: string[], message: string) {
    context.addIssue({ code: 'custom', path, message });
    return z.NEVER;
  }

  const inZone = (iso: string) => DateTime.fromISO(iso, { zone: written.timeZone });
  const endOf = (iso: string) => (iso.includes('T') ? +inZone(iso) : +inZone(iso).endOf('day') + 1);
  const opens = written.opens ? +inZone(written.opens) : -Infinity;
  const closes = written.closes ? endOf(written.closes) : Infinity;
  if (closes <= opens) return refuse(['closes'], 'must be later than opens');

  const own = ownGames.get(game);
  if (own instanceof Error) return refuse(['game'], `cannot be used: ${own.message.replace(/\.$/, '')}`);
  if (written.script && !own)
    return refuse(['script'], 'is only for a game of your own, such as game: ./rules.js');

  if ('seed' in settings) return refuse(['settings', 'seed'], 'cannot be set: each ticket brings its seed');
  const given = Object.fromEntries(Object.entries(settings).map(([name, text]) => [camelCase(name), text]));
  const repeated = Object.keys(settings).find(
    (name) => name !== camelCase(name) && camelCase(name) in settings,
  );
  if (repeated) return refuse(['settings', repeated], `is set twice: also as ${camelCase(repeated)}`);
  let rules;
  try {
    rules = rulesOf(own ?? game, given);
  } catch (error) {
    const { message } = error as Error;
    const named = Object.keys(settings).find((name) =>
      message.match(/(\w+)="|"(\w+)"/)?.includes(camelCase(name)),
    );
    const isOfGame = message.startsWith('"game"') || (own && !named);
    const path = isOfGame ? ['game'] : ['settings', ...(named ? [named] : [])];
    return refuse(path, `cannot be used: ${message.replace(/\.$/, '')}`);
  }
  if (rules.settings.mode === 'daily') {
    return refuse(
      ['settings', 'mode'],
      'cannot be daily, whose seed anyone can know. Use arcade, with seed: daily',
    );
  }
  if (!rules.settings.timeLimit || rules.settings.timeLimit > LONGEST_RUN_SECONDS) {
    return refuse(['settings', 'timeLimit'], 'must be set, to at most ten minutes, such as 60 or 2min');
  }
  const ruleSetting = Object.keys(written.attributes).find(
    (name) => name === 'seed' || camelCase(name) in rules.settings,
  );
  if (ruleSetting)
    return refuse(['attributes', ruleSetting], 'changes the rules, which only settings may do');

  const script = own ? written.script : `games/${game}.js`;
  return {
    ...written,
    rules,
    script,
    opens,
    closes,
    prizes: written.prizes.toSorted((a, b) => b.score - a.score),
  };
}

export const configSchema = (ownGames: OwnGames) =>
  section({
    contests: z
      .record(
        z.string().regex(ID),
        writtenContest.transform((written, context) => toContest(written, ownGames, context)),
        'must hold each contest under its id',
      )
      .refine((contests) => Object.keys(contests).length > 0, 'must hold at least one contest'),
    limits: section({
      requestsPerMinute: count(0).default(600),
      newPlayersPerHour: count(0).default(600),
    }).prefault({}),
    trustProxy: count(0).default(0),
  });

/** `opens` and `closes` are milliseconds, or infinite. The best prize comes first. */
export type Contest = ReturnType<typeof toContest> & { id: string; title: string };
export type Prize = z.output<typeof prize>;
export type Field = z.output<typeof field>;
