import { LitElement, type PropertyValues, type ReactiveControllerHost } from 'lit';
import type { SettingTable } from '../core/settings.js';
import { reflect, toAttribute } from './attributes.js';
import { containInput } from './contain.js';
import { adoptStyles } from './styles.js';
import { LINK } from './tags.js';
import { outsideZone } from './zone.js';

/** False in a simulated DOM, such as jsdom under a host's unit tests. There an element does nothing. */
export const IS_BROWSER = typeof OffscreenCanvas === 'function';

/** What a controller needs of its element. */
export type Host = HTMLElement & ReactiveControllerHost;

/** Runs `connect` each time the element joins a page. The signal aborts when it leaves. */
export function whileConnected(host: Host, connect: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      connection?.abort();
      connection = new AbortController();
      connect(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}

/** Calls back once the element has left the page for good. One that is only being moved is back by then. */
export function whenRemoved(host: Host, callback: () => void): void {
  host.addController({
    hostDisconnected() {
      queueMicrotask(() => {
        if (!host.isConnected) callback();
      });
    },
  });
}

/** What every tag shares: properties that live in attributes, and styles that follow it between documents. */
export abstract class BaseElement extends LitElement {
  /**
   * The properties that are kept in attributes.
   * @internal
   */
  protected static reflected: string[] = [];

  /**
   * Gives a class a property for each entry of a table. Setting it writes the attribute.
   * @internal
   */
  protected static defineProperties(
    table: SettingTable,
    read: (element: never, name: string) => unknown,
    onWrite?: (element: never, name: string) => void,
  ): void {
    this.reflected = Object.keys(table);
    for (const [name, { kind }] of Object.entries(table)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: never) {
          return read(this, name);
        },
        set(this: Element, value: unknown) {
          onWrite?.(this as never, name);
          reflect(this, toAttribute(name), kind === 'boolean' && value === true ? '' : value);
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.reflected.map(toAttribute)];
  }

  /**
   * The CSS that the shadow tree needs now. Lit's static `styles` cannot grow when more code is downloaded, and
   * is lost when an element moves to another document.
   * @internal
   */
  protected abstract get styleTexts(): string[];

  /**
   * Marks the class as ours.
   * @internal
   */
  get [LINK](): unknown {
    return undefined;
  }

  override connectedCallback(): void {
    this.#upgradeProperties();
    if (!IS_BROWSER) return;
    super.connectedCallback();
    // At once, so that the page can focus or measure an element that it has just added.
    this.renderNow();
  }

  /**
   * Safari alone keeps the last document's sheets, and then ignores changes to them.
   * @internal
   */
  adoptedCallback(): void {
    this.shadowRoot?.adoptedStyleSheets.splice(0);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    containInput(root);
    return root;
  }

  protected override willUpdate(): void {
    adoptStyles(this, this.styleTexts);
    // A page translator puts a <font> in place of each text node, and Lit can only write to a text node.
    for (const font of this.renderRoot.querySelectorAll('font')) font.replaceWith(font.textContent);
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    // Templates add listeners too, such as the touch buttons' for a pointer's moves.
    outsideZone(() => super.update(changed));
  }

  /**
   * For when the next step is to focus or measure what is rendered. Anything else asks with `requestUpdate()`.
   * @internal
   */
  protected renderNow(): void {
    if (!IS_BROWSER) return;
    this.requestUpdate();
    this.performUpdate();
  }

  /** Hands over properties that were set before the tag was defined, and so hide the class's own. */
  #upgradeProperties(): void {
    const properties = this as Record<string, unknown>;
    for (const name of (this.constructor as typeof BaseElement).reflected) {
      if (!Object.hasOwn(this, name)) continue;
      const value = properties[name];
      // eslint-disable-next-line @typescript-eslint/no-dynamic-delete
      delete properties[name];
      properties[name] = value;
    }
  }
}
