"""Form fields. They are uncontrolled: a redraw never disturbs what is being typed."""

from collections.abc import Mapping

from knell_web.forms.reader import Reader
from knell_web.nodes import Action, Node, Values, act, h, icon
from knell_web.state import Draft


class Fields:
    """Fields that start from `values`, and show `errors` beside them. `scope` keeps ids unique on the page."""

    def __init__(self, values: Values | None = None, errors: Mapping[str, str] | None = None, scope: str = "f") -> None:
        self.values = values or {}
        self.errors = {} if errors is None else errors
        self.scope = scope
        self.refills = 0

    @classmethod
    def of(cls, draft: Draft, scope: str = "f") -> tuple["Fields", Reader]:
        """A draft's fields, and a reader whose errors they show."""
        form = Reader(draft.values)
        fields = cls(draft.values, form.errors, scope)
        fields.refills = draft.refills
        return fields, form

    def _labelled(self, name: str, label: str, control: Node, help_text: object, *, unseen: bool = False) -> Node:
        own_id, error = f"{self.scope}-{name}", self.errors.get(name)
        note = error or help_text
        control["a"] |= {
            "id": own_id,
            "name": name,
            "key": self.refills,
            "aria_describedby": f"{own_id}-note" if note else None,
            "aria_invalid": True if error else None,
        }
        return h(
            "div.field",
            h("label.unseen" if unseen else "label", label, for_=own_id),
            control,
            note and h("small.error" if error else "small", note, id=f"{own_id}-note"),
        )

    def text(self, name: str, label: str, help_text: object = "", *, unseen: bool = False, **more: object) -> Node:
        value = str(self.values.get(name, ""))
        control = h("input", type="text", defaultValue=value, dir="auto", autocomplete="off", **more)
        return self._labelled(name, label, control, help_text, unseen=unseen)

    def number(self, name: str, label: str, help_text: object = "", **more: object) -> Node:
        return self.text(name, label, help_text, inputmode="numeric", unseen=False, **more)

    def prose(
        self, name: str, label: str, help_text: object = "", *, rows: int = 3, unseen: bool = False, **more: object
    ) -> Node:
        control = h("textarea", defaultValue=str(self.values.get(name, "")), rows=rows, dir="auto", **more)
        return self._labelled(name, label, control, help_text, unseen=unseen)

    def select(self, name: str, label: str, choices: Mapping[str, str], help_text: object = "") -> Node:
        chosen = str(self.values.get(name, ""))
        options = [
            h("option", text, value=value, selected=value == chosen, key=value) for value, text in choices.items()
        ]
        return self._labelled(name, label, h("select", options), help_text)

    def check(self, name: str, label: str, help_text: object = "") -> Node:
        own_id = f"{self.scope}-{name}"
        note = f"{own_id}-note" if help_text else None
        checked = bool(self.values.get(name))
        box = h("input", type="checkbox", name=name, defaultChecked=checked, aria_describedby=note, key=self.refills)
        return h("div.check", h("label", box, h("span", label, dir="auto")), note and h("small", help_text, id=note))

    def choice(self, name: str, legend: str, choices: Mapping[str, str], help_text: object = "") -> Node:
        chosen = str(self.values.get(name, ""))
        radios = [
            h(
                "label",
                h("input", type="radio", name=name, value=value, defaultChecked=value == chosen),
                h("span", text),
            )
            for value, text in choices.items()
        ]
        return h(
            "fieldset.choice",
            h("legend", legend),
            h("div", radios, key=self.refills),
            help_text and h("small", help_text),
        )


def columns(*fields: object) -> Node:
    return h("div.columns", *fields)


def file_picker(label: str, name: str, action: Action) -> Node:
    # No `accept`: an installed iOS app greys out files whose ending it does not know.
    return h("label.button.picker", icon("Upload"), h("span", label), h("input", type="file", id=name, change=action))


def live_form(
    action: Action, *children: object, look: str = "stack", long: bool = False, keep: str = "page.keep"
) -> Node:
    """A form whose draft is kept, and redrawn, as it is typed. In a `long` one, Enter goes to the next field."""
    return h("form", *children, class_=look, do=action, live=act(keep), data_long=long or None)


def folded(summary: str, *children: object) -> Node:
    return h("details", h("summary", summary), h("div.stack", *children))
