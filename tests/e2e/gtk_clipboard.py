"""A GTK program that offers its two arguments as the clipboard and the primary selection."""

import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})


def main():
    from gi.repository import Gdk, Gtk

    Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).set_text(sys.argv[1], -1)
    Gtk.Clipboard.get(Gdk.SELECTION_PRIMARY).set_text(sys.argv[2], -1)
    Gdk.Display.get_default().sync()
    print("ready", flush=True)
    Gtk.main()


main()
