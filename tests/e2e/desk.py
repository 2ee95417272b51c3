"""A private X server, and real pointer and key events sent to it."""

import os
import select
import subprocess

from PIL import Image
from Xlib import X, XK, display, protocol
from Xlib.ext import xtest
from Xlib.protocol import event

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5
ALIASES = {"ctrl": "Control_L", "shift": "Shift_L", "enter": "Return", "esc": "Escape"}


class Desk:
    def __init__(self, size="1280x1024", depth=24, options=()):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                str(writer),
                "-screen",
                "0",
                f"{size}x{depth}",
                "-noreset",
                "-nolisten",
                "tcp",
                *options,
            ],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as ready:
            self.name = ":" + ready.readline().strip()
        # python-xlib shares this table among servers, which number extension events differently.
        protocol.display.Display.event_classes = event.event_class.copy()
        self.x = display.Display(self.name)
        self.root = self.x.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self.depth = depth
        self.helpers = []
        # Codes are looked up once, under the US layout, so that they stay those of the same keys.
        self.codes = {}
        for code in range(255, 7, -1):
            for level in (1, 0):
                self.codes[self.x.keycode_to_keysym(code, level)] = (code, level)

    def close(self):
        for process in [*self.helpers, self.server]:
            process.terminate()
            process.wait()

    def environment(self):
        return {"PATH": os.environ["PATH"], "DISPLAY": self.name}

    def run(self, *command, **more):
        return subprocess.run(
            command, env=self.environment(), check=True, text=True, stdout=subprocess.PIPE, **more
        ).stdout

    def start_helper(self, *command, home="/nonexistent", **more):
        environment = {**self.environment(), "HOME": str(home), "NO_AT_BRIDGE": "1"}
        self.helpers.append(subprocess.Popen(command, env=environment, **more))
        return self.helpers[-1]

    def window(self, number):
        return self.x.create_resource_object("window", number)

    def fake(self, kind, detail=0, **more):
        xtest.fake_input(self.x, kind, detail, **more)
        self.x.flush()

    def move(self, x, y):
        self.fake(X.MotionNotify, x=int(x), y=int(y))

    def press(self, button=LEFT):
        self.fake(X.ButtonPress, button)

    def release(self, button=LEFT):
        self.fake(X.ButtonRelease, button)

    def click(self, button=LEFT):
        self.press(button)
        self.release(button)

    def code(self, name):
        return self.codes[XK.string_to_keysym(ALIASES.get(name, name))][0]

    def key_down(self, name):
        self.fake(X.KeyPress, self.code(name))

    def key_up(self, name):
        self.fake(X.KeyRelease, self.code(name))

    def key(self, *chords):
        """Each is a chord such as "ctrl+z", named by the keys of a US keyboard."""
        for chord in chords:
            for name in chord.split("+"):
                self.key_down(name)
            for name in reversed(chord.split("+")):
                self.key_up(name)

    def type(self, text):
        for letter in text:
            code, shifted = self.codes[ord(letter)]
            if shifted:
                self.key_down("shift")
            self.fake(X.KeyPress, code)
            self.fake(X.KeyRelease, code)
            if shifted:
                self.key_up("shift")

    def send_protocol(self, number, name, stamp=0):
        data = [self.x.get_atom(name), stamp, number, 0, 0]
        self.window(number).send_event(
            event.ClientMessage(
                window=number, client_type=self.x.get_atom("WM_PROTOCOLS"), data=(32, data)
            )
        )
        self.x.flush()

    def wait_for_event(self):
        """Waits for any event, but no longer than a moment: the caller looks again either way."""
        select.select([self.x.fileno()], [], [], 0.1)

    def pings_answered(self):
        events = [self.x.next_event() for _ in range(self.x.pending_events())]
        return {one.data[1][1] for one in events if one.type == X.ClientMessage}

    def capture(self, number):
        window = self.window(number)
        shape = window.get_geometry()
        data = window.get_image(0, 0, shape.width, shape.height, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes(
            "RGB",
            (shape.width, shape.height),
            data,
            "raw",
            "BGRX" if self.depth == 24 else "BGR;16",
            len(data) // shape.height,
        )
