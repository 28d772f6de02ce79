"""The puffins that doze on the coast's ledges."""

from tools.art.sprites.picture import Picture, all_inked, inked
from tools.art.sprites.sheet import Sheet, grounded

BODY = inked("""
    ...sssn
    ..sSWWWn
    ..sWWWWWyo
    ..sWWWWWyoo
    ..snWWWlyo
    .ssnnnnn
    .snnWWWWW
    ssnnWWWWWl
    snnnWWWWWl
    nnnnWWWWll
    nnnnlWWll
    ...o..o
    ...oo.oo
""")
SHUT, OPEN = inked("ss").at(5, 3), inked("K K").at(6, 2)
RAISED, LOWERED = all_inked("""
    SS.... ..ssss
    sSS... .sSSsn
    .ssS.. sSSsn.
    ..sssn SSn...
""")


def puffin(eye: Picture) -> Picture:
    return BODY + eye


def sheets() -> list[Sheet]:
    flying = [puffin(OPEN) + RAISED.at(-3, 3), puffin(OPEN) + LOWERED.at(-3, 6)]
    return [grounded("coast_puffin", 24, 20, [puffin(SHUT), puffin(SHUT).without_rows(7), puffin(OPEN), *flying])]
