import ts from 'typescript';
import { rewrite } from './program.js';

const CALLBACKS = /^(observedAttributes|(attributeChanged|connected|disconnected|adopted)Callback)$/;

const isPlumbing = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Protected ||
  CALLBACKS.test(member.name?.getText()) ||
  (ts.isConstructorDeclaration(member) && member.parameters.length > 0);

/** Removes the members that only the browser, Lit and our own subclasses call. */
export const hideLifecycle = (files) =>
  rewrite(files, (node) => (ts.isClassElement(node) && isPlumbing(node) ? '' : undefined));
