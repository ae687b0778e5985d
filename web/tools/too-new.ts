/** Finds what a script or a style sheet uses that the oldest Safari lacks, by MDN's data. */
import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier } from "@mdn/browser-compat-data";
import { type ESTree, parseSync, Visitor } from "vite";
import { OLDEST_SAFARI } from "./browsers.ts";

export interface Use {
  feature: string;
  /** Where in the text it starts. */
  at: number;
}

const OWNERS: Identifier = { ...data.javascript.builtins, ...data.api };
const INSTANCES: Record<string, string> = {
  document: "Document",
  navigator: "Navigator",
  self: "Window",
  window: "Window",
  crypto: "Crypto",
  history: "History",
  performance: "Performance",
};
const KEYWORD = /[a-z][\w-]*/g;

function child(parent: Identifier | undefined, name: string): Identifier | undefined {
  return parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/** Whether an iPhone with the oldest Safari lacks it. The build adds the prefixes that CSS needs. */
function isTooNew(feature: Identifier | undefined, prefixWillDo = false): boolean {
  const support = feature?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support].flat().some((it) => {
    const since = Number.parseFloat(String(it.version_added).replace("≤", ""));
    const isPlain = !it.flags && !it.alternative_name && (prefixWillDo || !it.prefix);
    return isPlain && since <= Number(OLDEST_SAFARI);
  });
}

/** Methods such as `showPopover`, which are too new whatever they are called on. */
const NEW_METHODS = (() => {
  const members = Object.values(OWNERS).flatMap((owner) => Object.entries(owner as Identifier));
  const old = new Set(
    members.filter(([, it]) => !isTooNew(it as Identifier)).map(([name]) => name),
  );
  const ofOldOwners = Object.values(OWNERS).filter((owner) => !isTooNew(owner as Identifier));
  return new Set(ofOldOwners.flatMap(Object.keys).filter((name) => !old.has(name)));
})();

/** A call with `?.`, as in `navigator.vibrate?.()`, has been thought of, and so passes. */
export function tooNewInScript(name: string, text: string, ownNames: Set<string>): Use[] {
  const uses: Use[] = [];
  const optional = new Set<ESTree.Node>();
  const globalUse = (node: ESTree.Node) => {
    if (node.type !== "Identifier" || ownNames.has(node.name) || optional.has(node)) return;
    const feature = child(OWNERS, node.name) ?? child(OWNERS.Window, node.name);
    if (isTooNew(feature)) uses.push({ feature: node.name, at: node.start });
  };
  new Visitor({
    NewExpression: ({ callee }) => globalUse(callee),
    CallExpression({ callee, optional: isOptional }) {
      if (isOptional) optional.add(callee);
      globalUse(callee);
      const method = callee.type === "MemberExpression" && !isOptional && nameOf(callee);
      if (method && NEW_METHODS.has(method) && !ownNames.has(method)) {
        uses.push({ feature: `.${method}()`, at: callee.start });
      }
    },
    MemberExpression(node) {
      if (node.optional) optional.add(node.object);
      globalUse(node.object);
      const member = nameOf(node);
      if (!member || node.object.type !== "Identifier" || optional.has(node)) return;
      const owner = child(OWNERS, INSTANCES[node.object.name] ?? node.object.name);
      if (isTooNew(child(owner, member) ?? child(owner, `${member}_static`))) {
        uses.push({ feature: `${node.object.name}.${member}`, at: node.start });
      }
    },
    JSXAttribute({ name, start }) {
      const attribute = name.type === "JSXIdentifier" ? name.name.toLowerCase() : "";
      if (isTooNew(child(data.html.global_attributes, attribute))) {
        uses.push({ feature: attribute, at: start });
      }
    },
  }).visit(parseSync(name, text).program);
  return uses;
}

/** The names that a script gives to things of its own, which then mean nothing of the browser's. */
export function namesDefinedIn(name: string, text: string): string[] {
  const names: string[] = [];
  const add = (node: ESTree.Node | null) => node?.type === "Identifier" && names.push(node.name);
  new Visitor({
    VariableDeclarator: ({ id }) => void add(id),
    FunctionDeclaration: ({ id }) => void add(id),
    ClassDeclaration: ({ id }) => void add(id),
    MethodDefinition: ({ key }) => void add(key),
    Property: ({ key }) => void add(key),
    TSMethodSignature: ({ key }) => void add(key),
    TSPropertySignature: ({ key }) => void add(key),
  }).visit(parseSync(name, text).program);
  return names;
}

function nameOf({ computed, property }: ESTree.MemberExpression): string | undefined {
  return !computed && property.type === "Identifier" ? property.name : undefined;
}

export function tooNewInStyles(source: string): Use[] {
  const text = source.replace(/\/\*.*?\*\//gs, (comment) => " ".repeat(comment.length));
  const uses: Use[] = [];
  const check = (feature: string, at: number, found: Identifier | undefined) => {
    if (isTooNew(found, true)) uses.push({ feature, at });
  };
  const { properties, selectors, types, "at-rules": rules } = data.css;
  for (const { 1: name = "", 2: value = "", index } of text.matchAll(/([\w-]+):([^;{}]*);/g)) {
    const property = child(properties, name);
    check(name, index, property);
    for (const [word] of value.matchAll(KEYWORD)) {
      check(`${name}: ${word}`, index, child(property, word));
    }
    for (const [, call = ""] of value.matchAll(/([\w-]+)\(/g)) {
      check(`${call}()`, index, child(types, call) ?? child(types?.color, call));
    }
    // Until version 26.2, Safari drops this shorthand whole if it holds more than the kind of line.
    if (name === "text-decoration" && /\S\s+\S/.test(value)) {
      uses.push({ feature: "text-decoration with several values", at: index });
    }
  }
  for (const { 1: name = "", index } of text.matchAll(/:([a-z][\w-]*)(?=[^;{}]*\{)/g)) {
    check(`:${name}`, index, child(selectors, name));
  }
  for (const { 1: name = "", index } of text.matchAll(/@([\w-]+)/g)) {
    check(`@${name}`, index, child(rules, name));
  }
  return uses;
}
