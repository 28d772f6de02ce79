"""Writes assets/tilesets/actors.tsx, whose tiles place actors in Tiled, and cuts their pictures from the sheets.

From the project's root: python3 -m tools.art.actor_tiles
"""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tools.art import palette
from tools.art.terrain.sheet import element, write_xml

ASSETS = Path(__file__).resolve().parents[2] / "assets"
COLOURS = ("red", "yellow", "green", "blue")
BADGE_SIDE, DASH = 24, 3


class Tile(NamedTuple):
    kind: str
    width: int = 16
    height: int = 16
    frame: int = 0
    sheet: str = ""  # if it is not named after the kind
    is_badge: bool = False


def badge(kind: str, sheet: str, width: int = 16, height: int = 16, frame: int = 0) -> Tile:
    """For a kind with no sprite of its own: something that hints at its work, in a dashed box."""
    return Tile(kind, width, height, frame, sheet, is_badge=True)


# Maps refer to a tile by its place in this list, so a new one goes at the end.
TILES = [
    Tile("hero", 40, 48, sheet="wren"),
    Tile("trundle", 32, 24), Tile("inchling", 32, 24, 1), Tile("dropnut", 24, 32), Tile("peckish", 40, 32),
    Tile("gumdrop", 24, 24), Tile("puffle", 24, 24), Tile("rammy", 40, 32), Tile("blimpet", 56, 22),
    Tile("sprocket", 26, 26), Tile("glowmoth", 32, 24), Tile("lobber", 40, 32, 4), Tile("parcelisk", 32, 32, 2),
    Tile("stampbot", 32, 32), Tile("postmonster", 96, 96), Tile("flitter", 24, 16), Tile("big_flitter", 40, 24),
    *map(Tile, ("cherry", "biscuit", "letter", "jam", "cake", "parcel", "stamp", "ink", "teddy")),
    *(Tile(f"key_{colour}") for colour in COLOURS),
    *(Tile(f"holder_{colour}", 16, 24) for colour in COLOURS),
    *(Tile(f"door_{colour}", 16, 48) for colour in COLOURS),
    Tile("doorway", 32, 48), Tile("switch", 16, 32), Tile("bridge"), Tile("lift", 48, 16),
    Tile("falling_platform", 32, 16), Tile("arena_gate"), Tile("checkpoint", 40, 40, 2), Tile("sign", 24, 24),
    Tile("exit", 48, 48), Tile("secret_exit", 48, 48), Tile("marker", sheet="map_marker"),
    Tile("inkwell", frame=2, sheet="ink"),
    Tile("hint", 24, 32, sheet="hint_post"), Tile("springcap", 32, 32), Tile("cloudlet", 56, 22),
    Tile("village_hen", 20, 20), Tile("village_neighbour", 48, 56, sheet="baker_crust"),
    Tile("twangle", 32, 40), Tile("fusspot", 32, 36), Tile("trow", 48, 36), Tile("huffer", 40, 24),
    Tile("firebowl", 24, 28), Tile("lamplily", 48, 48), Tile("deeps_lamp"),
    Tile("cave_glow", frame=2, sheet="deeps_lamp"),
    Tile("nipper", 40, 32), Tile("bloater", 36, 36), Tile("wobbler", 32, 32), Tile("gullet", 36, 28),
    Tile("harbour_sprat", 12, 8), Tile("inkspector", 104, 100), Tile("harbour_dinghy", 60, 24),
    Tile("bath_duck", 80, 48), Tile("sea_plug", 68, 60), Tile("sea_tap", 68, 72), Tile("coast_windsock", 52, 44),
    Tile("storm_lamp", 8, 10),
    Tile("tobogguin", 40, 32), Tile("snivel", 64, 48), Tile("dripfang", 24, 24), Tile("glacier_stone", 32, 24),
    Tile("avalanche_fence", 56, 96),
    Tile("franker", 32, 32), Tile("forkling", 40, 44), Tile("nixie", 28, 28), Tile("nixie_tube", 36, 48),
    Tile("depot_case", 32, 36), Tile("depot_hatch", 44, 45), Tile("depot_scales", 64, 64),
    Tile("depot_switch", 16, 32, sheet="switch"),
    *(Tile(recipient, 48, 56) for recipient in (
        "granny_thimble", "hermit_hob", "foreman_grubb", "bogey_boris", "skipper_bram", "keeper_maud", "ice_cream_ivor",
        "miss_lanche", "foreman_dunnage", "engineer_tansy", "professor_tuft")),
    Tile("skerrit", 48, 40), Tile("yaffle", 48, 28), Tile("danglet", 32, 20), Tile("belfry_pumpkin", 24, 24),
    Tile("belfry_bell", 32, 40), Tile("belfry_rubble", 36, 28), Tile("belfry_gate", 16, 68),
    Tile("count_vesper", 48, 56),
    Tile("tinhat_flitter", 24, 20), Tile("count_flitter", 80, 56), Tile("coast_puffin", 24, 20),
    Tile("avalanche_checkpoint", 40, 40, 2, "checkpoint"), Tile("tidewater_checkpoint", 40, 40, 2, "checkpoint"),
    Tile("deputy_postmonster", 96, 96), Tile("map_gate"), Tile("map_gull", 16, 8),
    Tile("entrance", sheet="map_marker"), Tile("free_entrance", sheet="map_marker"),
    badge("secret", "hud_score", 12, 12), badge("rooftop", "bridge"), badge("village_news", "letter"),
    badge("arena", "arena_gate"), badge("postmonster_arena", "flaming_envelope", 24),
    badge("bat_hunt", "crossbow"), badge("roost", "flitter", 24), badge("belfry_light", "belfry_pumpkin", 24, 24),
    badge("tidewater", "harbour_sprat", 12, 8), badge("coast_rigging", "switch", 16, 32),
    badge("coast_gale", "coast_windsock", 52, 44, 2), badge("coast_storm", "cloudlet", 56, 22),
    badge("great_lamp", "storm_lamp", 8, 10), badge("snow_flurry", "particle_twinkle", 7, 7, 1),
    badge("avalanche", "avalanche_face", 80, 80), badge("avalanche_run", "avalanche_tray", 32, 8),
    badge("homecoming_credit", "sign", 24, 24), badge("homecoming_fireworks", "spark"),
    Tile("bramble_twangle", 32, 40, 4, "twangle"), Tile("roving_twangle", 32, 40, sheet="twangle"),
    Tile("dawdling_blimpet", 56, 22, sheet="blimpet"), Tile("mine_express", 48, 16, sheet="lift"),
    Tile("depot_timer", 16, 32, sheet="switch"),
    badge("avalanche_ski_lift", "avalanche_chair", 44, 60), badge("belfry_gloom", "big_flitter", 40, 24),
    *(Tile(f"wild_{bird}", 24, 20) for bird in ("pigeon", "canary", "finch")),
    *(Tile(f"wild_{hider}", 24, 24) for hider in ("mole", "hare", "mouse", "bookworm", "snail")),
    Tile("wild_butterflies", 10, 8), Tile("wild_fireflies", 10, 8), Tile("wild_terns", 16, 8, sheet="map_gull"),
]


def in_dashed_box(frame: Image.Image) -> Image.Image:
    box = Image.new("RGBA", (BADGE_SIDE, BADGE_SIDE))
    frame.thumbnail((BADGE_SIDE, BADGE_SIDE), Image.Resampling.NEAREST)
    box.paste(frame.convert("RGBA"), ((BADGE_SIDE - frame.width) // 2, (BADGE_SIDE - frame.height) // 2))
    for along in range(BADGE_SIDE):
        for edge in (0, BADGE_SIDE - 1):
            for point in ((along, edge), (edge, along)):
                box.putpixel(point, palette.COLOURS["WK"[along // DASH % 2]])
    return box


def picture(tile: Tile) -> Image.Image:
    with Image.open(ASSETS / "sprites" / f"{tile.sheet or tile.kind}.png") as sheet:
        row, column = divmod(tile.frame, sheet.width // tile.width)
        x, y = column * tile.width, row * tile.height
        frame = sheet.crop((x, y, x + tile.width, y + tile.height))
    return in_dashed_box(frame) if tile.is_badge else frame


def main() -> None:
    folder = ASSETS / "tilesets"
    (folder / "actors").mkdir(exist_ok=True)
    root = element(None, "tileset", version="1.8", name="actors", tilewidth=max(tile.width for tile in TILES),
                   tileheight=max(tile.height for tile in TILES), tilecount=len(TILES), columns=0,
                   objectalignment="bottom")
    element(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, tile in enumerate(TILES):
        source = f"actors/{tile.kind}.png"
        image = picture(tile)
        image.save(folder / source, optimize=True)
        element(element(root, "tile", id=number, type=tile.kind), "image", width=image.width, height=image.height,
                source=source)
    write_xml(root, folder / "actors.tsx")


if __name__ == "__main__":
    main()
