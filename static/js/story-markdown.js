// The writer's Markdown as elements. Only marked's tokens are used, never its HTML, so markup stays text.

import { Marked } from "marked";
import { Component, h } from "preact";

const wikilink = {
  name: "wikilink",
  level: "inline",
  start: (text) => text.indexOf("[["),
  tokenizer(text) {
    const [raw, page, alias] = /^\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/.exec(text) ?? [];
    return raw && { type: "wikilink", raw, text: alias ?? page };
  },
};
// Tags, link definitions and indented paragraphs are read as the prose that they most likely are.
const never = () => undefined;
const marked = new Marked({ breaks: true, extensions: [wikilink], tokenizer: { html: never, tag: never, def: never, code: never } });

const inside = (token) => (token.tokens ? token.tokens.map(element) : token.text);
const wrapped = (tag, props) => (token) => h(tag, props, inside(token));
const row = (cells, tag) => h("tr", null, cells.map(wrapped(tag)));

function link(token) {
  if (!/^https?:\/\//i.test(token.href)) return token.raw;
  return h("a", { href: token.href, target: "_blank", rel: "noopener noreferrer" }, token.text ? inside(token) : token.href);
}

const ELEMENTS = {
  space: () => null,
  text: inside,
  escape: inside,
  br: () => h("br"),
  hr: () => h("hr"),
  paragraph: wrapped("p", { dir: "auto" }),
  heading: (token) => h("h3", { dir: "auto", "data-depth": token.depth }, inside(token)),
  blockquote: wrapped("blockquote"),
  em: wrapped("em"),
  strong: wrapped("strong"),
  del: wrapped("s"),
  codespan: wrapped("code"),
  code: wrapped("pre"),
  wikilink: wrapped("span", { class: "wikilink" }),
  link,
  image: link,
  checkbox: (token) => (token.checked ? "☑ " : "☐ "),
  list: (token) => h(token.ordered ? "ol" : "ul", { start: token.ordered ? token.start : undefined }, token.items.map(wrapped("li"))),
  table: (token) => h("table", null, h("thead", null, row(token.header, "th")), h("tbody", null, token.rows.map((cells) => row(cells, "td")))),
};

function element(token) {
  return token.type in ELEMENTS ? ELEMENTS[token.type](token) : token.raw;
}

// Thousands of marks in one paragraph take the parser seconds, and are nobody's prose.
const MOST_MARKS = 400;
const tangled = (text) => text.split("\n\n").some((paragraph) => paragraph.split(/[*_~[>]/).length > MOST_MARKS);

function elements(text) {
  const asTyped = h("p", { class: "told", dir: "auto" }, text);
  try {
    return tangled(text) ? asTyped : marked.lexer(text).map(element);
  } catch {
    return asTyped; // Lists nested deeper than the parser's stack.
  }
}

/** Parsed again only when its text changes. */
class Markdown extends Component {
  shouldComponentUpdate({ text }) {
    return text !== this.props.text;
  }

  render({ text }) {
    return elements(text);
  }
}

export const markdown = (text) => h(Markdown, { text });
