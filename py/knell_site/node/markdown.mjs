// usage: markdown.mjs FILE...
// Parses each file as GitHub's Markdown, and prints a list of their token trees, as JSON.

import { readFileSync } from "node:fs";
import { marked } from "marked";

// Decoding drops the byte order mark that some editors add.
const read = (path) => new TextDecoder().decode(readFileSync(path));
console.log(JSON.stringify(process.argv.slice(2).map((path) => marked.lexer(read(path)))));
