"""The hash of docs/formats.md, written from that page alone."""

START, WORD = 0x9E3779B97F4A7C15, 2 ** 64 - 1


def add(state, *numbers):
    for number in numbers:
        state = ((state ^ number & WORD) + START) & WORD
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & WORD
        state = (state ^ state >> 27) * 0x94D049BB133111EB & WORD
        state ^= state >> 31
    return state


def add_bytes(state, data):
    return add(state, len(data), *(int.from_bytes(data[at:at + 8], "little") for at in range(0, len(data), 8)))
