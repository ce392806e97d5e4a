// Only type-checked: what React 18 would drop or garble must not compile.

// @ts-expect-error It adds no listeners to custom elements.
export const listener = <sling-shooter onscore={() => {}} />;

// @ts-expect-error It would write "[object Object]".
export const object = <sling-shooter messages={{ play: 'Go' }} />;

export const passedOn = <score-hud class="wide" for="game" lives={5} />;
