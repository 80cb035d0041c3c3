// A user's minifier can't know which property names are ours alone, so it must keep them all. We can.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const TypedArray = Object.getPrototypeOf(Int8Array);
const BUILT_INS = [
  Object,
  Function,
  Array,
  TypedArray,
  ArrayBuffer,
  Map,
  Set,
  String,
  Number,
  Math,
  RegExp,
  JSON,
  Error,
];

/**
 * The code of every file under a folder, without its comments.
 * @param {string} folder
 * @param {string} ending
 */
function codeIn(folder, ending) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(ending));
  return files.map((name) => readFileSync(join(folder, name), "utf8").replace(/\/\*.*?\*\//gs, "")).join("\n");
}

/** @param {string} code */
function wordsOf(code) {
  return code.replace(/".*?"/g, "").match(/\w+/g) ?? [];
}

/**
 * Every word of the declarations that the index exports, and of those that they mention.
 * @param {string} types The folder of .d.ts files.
 */
function publicWords(types) {
  const declarations = codeIn(types, ".d.ts").split(/^(?=[a-z])/m);
  const nameOf = (/** @type {string} */ code) =>
    code.match(/^[\w ]*?(?:class|interface|type|function|const|enum) (\w+)/)?.[1];
  const words = new Set(wordsOf(readFileSync(join(types, "index.d.ts"), "utf8")));
  for (const word of words) {
    for (const mentioned of declarations.filter((code) => nameOf(code) === word).flatMap(wordsOf)) words.add(mentioned);
  }
  return words;
}

/**
 * Matches the members that the source declares and that neither its public types nor the language use.
 * @param {string} source
 * @param {string} types
 */
export function internalNames(source, types) {
  const kept = publicWords(types);
  const isBuiltIn = (/** @type {string} */ name) =>
    BUILT_INS.some((one) => name in one || name in (Reflect.get(one, "prototype") ?? {}));
  const bodies = codeIn(source, ".ts").match(/^(export )?(abstract )?(class|interface) .*?^}/gms) ?? [];
  const members = bodies.join("\n").match(/(?<=^ {2}(\w+ )*)\w+(?=\??[:(<]| =)/gm) ?? [];
  return new RegExp(`^(${members.filter((name) => !kept.has(name) && !isBuiltIn(name)).join("|")})$`);
}
