"""A stand-in for a screen reader. It turns accessibility on, prints announcements and changes of
focus as JSON lines, and takes "read", a widget id to click, "ID?" or "ID=text" on its standard
input. The key H is one of its own commands."""

import json
import sys

from gi.repository import Gio, GLib


def say(**fields):
    print(json.dumps(fields), flush=True)


def main():
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus",
        "/org/a11y/bus",
        "org.freedesktop.DBus.Properties",
        "Set",
        GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True))),
        None,
        0,
        -1,
    )
    import pyatspi

    def obey(*_):
        word = sys.stdin.readline().strip()
        application = next(iter(pyatspi.Registry.getDesktop(0)), None)
        if application is None:
            say(widgets={})
            return True
        widgets = {child.get_accessible_id(): child for child in application[0]}
        if word == "read":
            found = {
                name: [one.getRoleName(), one.name, list(one.queryComponent().getExtents(1))]
                for name, one in widgets.items()
            }
            say(application=application.name, widgets=found)
        elif "=" in word:
            widgets[word.split("=")[0]].queryEditableText().setTextContents(word.split("=")[1])
        elif word.endswith("?"):
            one = widgets[word[:-1]]
            editable = one.getState().contains(pyatspi.STATE_EDITABLE)
            say(field=[one.queryText().getText(0, -1), one.queryText().caretOffset, editable])
        else:
            widgets[word].queryAction().doAction(0)
        return True

    listen = pyatspi.Registry.registerEventListener
    listen(lambda event: say(announced=event.any_data), "object:announcement")
    listen(
        lambda event: event.detail1 and say(focus=event.source.name), "object:state-changed:focused"
    )
    listen(
        lambda event: event.detail1 and say(shown=event.source.name), "object:state-changed:showing"
    )
    listen(lambda event: say(typed=event.any_data), "object:text-changed:insert")
    pyatspi.Registry.registerKeystrokeListener(
        lambda event: event.event_string == "h" and not say(taken="h"), mask=pyatspi.allModifiers()
    )
    GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
    say(ready=True)
    GLib.MainLoop().run()


main()
