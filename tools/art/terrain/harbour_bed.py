"""What is left lying about when the sea has gone down the plughole."""

from .canvas import Canvas
from .sheet import Theme


def ribs() -> Canvas:
    c = Canvas(112, 72)
    for n, x in enumerate(range(14, 84, 13)):
        top = 8 + (n - 3) ** 2 * 2
        c.puff(c.limb(1.5, 3, x - 4, 71, x - 16, top + 14, x + 4, top), "nsS", "k")
    c.puff(c.limb(2, 4, 4, 40, 46, -14, 90, 26), "nsS", "k")
    c.puff(c.poly(84, 22, 98, 24, 110, 62, 104, 70, 86, 56), "nsS", "k")
    c.fill(c.oval(94, 38, 3.5, 4.5), "k")
    return c


def sea_pipes() -> Canvas:
    """The sea's plumbing, with a gauge and a stopcock."""
    c = Canvas(72, 104)
    c.tube(c.box(12, 52, 46, 10), "keEE", "K", lying=True)
    for x, top in ((6, 0), (52, 30)):
        c.tube(c.box(x, top, 12, 104), "keEt", "K")
        for y in (top + 12, 84):
            c.bevel(c.box(x - 2, y, 16, 4), "eEt", "K")
            c.fill(c.box(x + 1, y + 4, 7, 6) & c.checks(), "c")
    c.puff(c.oval(58, 22, 11), "eEt", "K")
    c.fill(c.oval(58, 22, 7.5), "S")
    c.fill(c.line(1, 58, 22, 53, 26), "k")
    c.bevel(c.oval(35, 57, 10) & ~c.oval(35, 57, 7) | c.box(26, 56, 18, 2) | c.box(34, 48, 2, 18), "nsS", "K")
    return c


def diver() -> Canvas:
    """A helmet, and its present owner."""
    c = Canvas(40, 40)
    c.puff(c.box(6, 30, 28, 10, 4), "eEt", "K")
    c.puff(c.oval(20, 18, 15), "eEEt", "K")
    c.bevel(c.oval(22, 18, 9), "eEt", "K")
    c.fill(c.oval(22, 18, 6.5), "K")
    return c.paste(Canvas.text("ll.ll lK.lK"), 20, 16)


def add(theme: Theme) -> None:
    theme.props.update(ribs=ribs(), sea_pipes=sea_pipes(), diver=diver())
