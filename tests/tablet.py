"""The whole app without a browser: a fake device, and a reader of the tree that it draws."""

import json
import random

from knell_web.app import App
from knell_web.storage.recovery import MemoryStore


def nodes(tree):
    if isinstance(tree, list):
        for child in tree:
            yield from nodes(child)
    elif isinstance(tree, dict):
        yield tree
        yield from nodes(tree["c"])


def tag_of(node):
    return node["t"].partition(".")[0]


def text_of(tree):
    if isinstance(tree, list):
        return "".join(map(text_of, tree))
    if isinstance(tree, dict):
        return "" if tree["t"] == "icon" else text_of(tree["c"])
    return "" if tree is None or isinstance(tree, bool) else str(tree)


def values_of(form):
    """What a browser would send for a form that nobody has typed in."""
    values = {}
    for node in nodes(form["c"]):
        given = node["a"]
        if "name" not in given:
            continue
        if node["t"] == "select":
            options = [each["a"] for each in nodes(node["c"])]
            values[given["name"]] = next((each for each in options if each["selected"]), options[0])["value"]
        elif given.get("type") == "checkbox":
            values[given["name"]] = given["defaultChecked"]
        elif given.get("defaultChecked", True):
            values[given["name"]] = str(given.get("value", given.get("defaultValue")))
    return values


class Tablet:
    """One window, which is its own store, locks, page and share sheet. It always gets the lock."""

    available = visible = True
    site = "https://example.org/knell/"

    def __init__(self, fragment="", seed=0):
        self.locks = self.page = self.sharing = self
        self.store = MemoryStore({})
        self.time = 1_800_000_000_000
        self.random = random.Random(seed)
        self.answers, self.files, self.chimes = [], {}, []
        self.load(fragment)

    def load(self, fragment):
        self.app = App(self)
        self.app.change(lambda: self.app.arrive(fragment))
        self.settle()

    def settle(self):
        while self.answers:
            self.answers.pop(0)()
        trouble = self.app.state.trouble
        assert not (trouble and trouble.kind == "crash"), trouble.reason

    def send(self, action, **more):
        self.app.dispatch(json.dumps(action | more))
        self.settle()

    def wait(self, seconds):
        self.time += seconds * 1000
        self.app.tick()
        self.settle()

    @property
    def front(self):
        """The open dialog, or else the whole page."""
        return self.drawn["overlay"] if self.app.state.dialog else [self.drawn["screen"], self.drawn["overlay"]]

    @property
    def text(self):
        return text_of(self.front)

    def use(self, node):
        self.send(node["a"].get("do") or {"do": "page.go", "to": node["a"]["href"]})

    def press(self, *names):
        for name in names:
            self.use(
                next(each for each in nodes(self.front) if tag_of(each) in ("a", "button") and text_of(each) == name)
            )

    def form_with(self, *names):
        return next(each for each in nodes(self.front) if tag_of(each) == "form" and {*names} <= values_of(each).keys())

    def type(self, **typed):
        form = self.form_with(*typed)
        self.send(form["a"]["live"], values=values_of(form) | typed)

    def submit(self, **typed):
        form = self.form_with(*typed)
        self.send(form["a"]["do"], values=values_of(form) | typed)

    # The rest is what the app asks of a device.

    def now(self):
        return self.time

    def token(self, length):
        return self.random.randbytes(length).hex()[:length]

    def draw(self, page):
        self.drawn = json.loads(page)

    def ring(self, chime):
        self.chimes.append(chime)

    def acquire(self, name, answer, lost, *, steal):
        self.answers.append(lambda: answer(True))

    def holder(self, name, answer):
        self.answers.append(lambda: answer("me"))

    def save_file(self, name, text, *, share=False):
        self.files[name] = text

    def _unwatched(self, *arguments, **options):
        pass

    release = draw_live = announce = show_address = mark_dialog = open_window = toggle_full_screen = _unwatched
    apply_update = reload = copy = share_link = tick_in = keep_awake = _unwatched
    ask_to_persist = check_persistence = tell_windows = _unwatched
