"""Those who get their post underground."""

from tools.art.sprites.folk import Person
from tools.art.sprites.picture import grid, inked
from tools.art.sprites.sheet import Sheet

HERMIT = Person("hermit_hob", inked("""
    ......aaaaBBB
    ...aaaAWaaBBBBBb
    .aaAWaaaaBBBAABBbb
    aaaaaaBBBBBBAABBbbb
    aBBBBBBAABBBBBBbbbb
    .bbbbbbbbbbbbbbbbb
    ...lWFFWWWFFWWWF
    ...lFFFFFFFFFFFF
    ...lfFFFFFFFFFFF
    ...lfFFFFFFFFFFF
    ...lWlFFFFffFFFl
    ...lWWWWWWffWWWWl
    ...lWWWWWllllWWWl
    ....lWWWWWWWWWWl
    .....lWWlWWWlWWl
    ......lWWWWWWWl
    ........lWWWl
    .........lWl
"""), inked("""
    ...GGGGGGGg
    ..GhGGGGGGgg
    .GhGGGGGGGggd
    .GGGGGGGGGggd
    .TTtTTtTTtttE
    .GGGGGGGTGggd
    GGGttGGGTGggdd
    GGGttGGGGGggdd
    gGgGGgGGgGgddd
"""), eyes=(7, 7), mouth=None, sleeve="G", legs="F", leg_height=4, backdrop="pP")

FOREMAN = Person("foreman_grubb", inked("""
    .....WWWWWll
    ...WWWWWWWlllyy
    ..WWWWWWWllllYWy
    ..WWWWWlllllSYYy
    lllllllllllSSSSSSS
    ..EtttttttttttE
    .EtttttttttttttE
    .Ettttttttttttttt
    .EtttttttttttTTTTMM
    .EtttttttTTTTTTTTmm
    .EEttttTTTTTTTTTT
    ..EEtttTTTTTTTT
    ...EEttTTTTTTT
    .....EEtttttt
"""), inked("""
    ...ooWWWWooo
    ..oooWbbWoooR
    .ooooWWbWooooR
    .YYYYWWbWYYYYy
    oooooWWWWooooRR
    oooooWWWWooooRR
    YYYYYWWWlYYYYyy
    .eeeeeyyeeeeee
    ..bbbbbbbbbbb
"""), eyes=(6, 6), mouth=(9, 11), sleeve="t", hand="M", legs="b", leg_height=4, backdrop="dc")

BOGEY = Person("bogey_boris", inked("""
    ......aaWWaa
    ....WWaaWWaaWW
    ..aaWWaaWWaaWWa...T
    .WWa.lllllllllll.TT
    YY..TPmmPPPPPPPPTTt
    YY..PmmPPPPPPPPPPp
    ...PmPPPPPPPPPPPPpp
    ..PPmPPPPPPPPPPPPPp
    ...PPPPPPPPPPPPPPpp
    ..PPPPPPPPPPPPPPPPp
    ...PPPPPPPPPPPPPPpp
    ..pPPPPPPPPPPPPPPpp
    ...pPPPPPPPPPPPPppp
    ....ppPPPPPPPPPpp
    .....p.ppppppp.p
"""), inked("""
    ...aaWWaaWWaal
    ..WaaWWaaWWaalS
    .WWaaWWaKWWaalSB
    .WWaaWWaaWWaalSB
    aWWaaWWaKWWaalSBB
    aWWaaWWaaWWaalSBB
    aWWaaWWaKWWaalSBB
    aWWaaWWaaWWaalSBB
    aWWaaWWaaWWaalSBB
    aWWaaWWaaWWaalSBB
    .llBBllBBllBBSSb
"""), eyes=(8, 6), mouth=(10, 10), sleeve="a", hand="P", legs="P", backdrop="kb", worn=grid("""
    W......W
    W......W
""").at(8, 10))


def sheets() -> list[Sheet]:
    return [sheet for person in (HERMIT, FOREMAN, BOGEY) for sheet in person.sheets()]
