// Only type-checked.

export const contest = (
  <game-contest
    for="game"
    src="/v1/contests/summer"
    token={undefined}
    limit={5}
    oncontest-result={({ detail }) => detail.best satisfies number}
  />
);

// @ts-expect-error The contest decides the rules.
export const rule = <game-contest for="game" lives={5} />;
