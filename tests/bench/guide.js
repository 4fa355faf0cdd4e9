// A Guide at the table, who reads the page and picks the next tap. The same seed gives the same game.

({ sentences, names, seed }) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const all = (selector) => [...document.querySelectorAll(`#app :is(${selector}):not([aria-disabled=true])`)];
  const one = (selector) => pick(all(selector));
  const doing = (...actions) => actions.map((name) => `button[data-do*="${name}"]`).join();
  const making = (...moves) => doing(...moves.map((name) => `Move('${name}'`));
  const prose = () => Array.from({ length: 1 + Math.floor(random() * 4) }, () => pick(sentences)).join(" ");

  function weighted(choices) {
    const offered = choices.filter(([, selector]) => all(selector).length);
    let left = random() * offered.reduce((sum, [weight]) => sum + weight, 0);
    const [, selector] = offered.find(([weight]) => (left -= weight) < 0) ?? [];
    return selector && one(selector);
  }

  const inDialog = () => [".usual-dice button", "[type=submit]", ".primary", ".option button", "header button"].map((each) => one(`dialog ${each}`)).find(Boolean);
  const elsewhere = () => one(".launch [type=submit]") ?? one("nav a:first-child");
  const answer = () =>
    weighted([
      [6, making("roll_check", "let_erupt", "turn_clue", "leave_event", "roll_fusion", "interfere", "subsume", "toll")],
      [2, making("roll_all")],
      [1, making("ease", "foresee", "shift", "deflect", "respond", "decline_fusion")],
      [1, "[data-testid=fusion] [type=submit]"],
    ]);
  const replacement = () =>
    one("[data-testid=ending] a[href$='/clock']") ?? (all("[data-testid=engine]").length < 3 && one(doing("set_up_threat()")));
  const freely = () =>
    weighted([
      [30, making("beat")],
      [25, "form.note [type=submit]"],
      [20, doing("clue_reading(")],
      [5, doing("earn_point(")],
      [5, doing("moves.undo(")],
      [20, doing("moves.redo(")],
      [40, making("start")],
      [3, making("pause")],
      [3, making("move_toll")],
      [3, making("advance_now")],
      [1, making("resolve_omen", "hero_dies")],
      [1, doing("take_rest(")],
      [2, making("tick_step")],
      [10, "nav a[href$='/story']"],
      [3, "nav a[href$='/journal']"],
      [2, "nav a[href$='/threats']"],
      [1, doing("_menu(")],
    ]);
  const atTheDesk = () =>
    weighted([
      [3, doing("_end_scene(")],
      [2, doing("yes_or_no(")],
      [2, doing("dice_dialog(")],
      [1, making("spark")],
      [1, doing("_outline(")],
      [3, "nav a:first-child"],
    ]);
  const onScreen = () =>
    one(".on-table") ? answer() || replacement() || freely() : one(".on-desk") ? answer() || atTheDesk() : elsewhere();

  /** The button to tap next, with its form filled in. */
  globalThis.nextTap = () => {
    const button = one("dialog") ? inDialog() : onScreen();
    const field = button.form?.querySelector("[name=text], [name=question], [name$=name]");
    if (field) field.value = field.name !== "text" ? pick(names) : prose();
    field?.dispatchEvent(new Event("input", { bubbles: true }));
    return button;
  };
};
