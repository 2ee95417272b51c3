"""A real GTK drag source that offers the files given, and reports how the drag goes."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")


def main():
    from gi.repository import Gdk, Gtk

    said = set()
    uris = [Path(path).as_uri() for path in sys.argv[1:]]

    def say(word):
        if word not in said:
            print(word, flush=True)
        said.add(word)

    def begin(_, context):
        context.connect("action-changed", lambda _, action: action and say("accepted"))
        say("dragging")

    window = Gtk.Window(default_width=200, default_height=200)
    window.move(900, 0)
    window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
    window.drag_source_add_uri_targets()
    window.connect("map-event", lambda *_: say("ready"))
    window.connect("drag-begin", begin)
    window.connect("drag-data-get", lambda _, __, data, *___: data.set_uris(uris))
    window.connect("drag-end", lambda *_: (say("finished"), Gtk.main_quit()))
    window.show_all()
    Gtk.main()


main()
